// Package cache keeps byte strings in a folder that several processes may share.
//
// An entry is written under a temporary name and then renamed, so it is whole or absent. It starts
// with the SHA-256 of its key and content, so damage of any kind reads as ErrDamaged. For that
// reason entries are not synced: a crash can lose work, but cannot change a result.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// layout names the folder of this format. Another format has another folder, and never reads this one.
const layout = "v1"

// ErrDamaged says that an entry was there but cannot be trusted. Put replaces it.
var ErrDamaged = errors.New("damaged cache entry")

// Key names an entry.
type Key [sha256.Size]byte

// markerKey names an empty entry that every Open writes and nothing removes. It tells a cache from
// a folder that only looks like one.
var markerKey Key

// Cache is safe for concurrent use.
type Cache struct {
	dir   string
	limit int64
	// opened is by the file system's clock, which dates the entries.
	opened time.Time

	mutex sync.Mutex
	// crowded is when making room last failed.
	crowded  time.Time
	declined int
}

// Open makes the cache's folder if need be, and checks that it can be written to.
// A faulty LimitVariable is the caller's to report: see Limit.
func Open(dir string) (*Cache, error) {
	c := &Cache{dir: filepath.Join(dir, layout)}
	c.limit, _ = Limit()
	if err := c.write(markerKey, nil); err != nil {
		return nil, err
	}
	marker, err := os.Stat(c.path(markerKey))
	if err != nil {
		return nil, err
	}
	c.opened = marker.ModTime()
	return c, nil
}

// Find returns the cache in dir without writing anything. The error is fs.ErrNotExist if there is none.
func Find(dir string) (*Cache, error) {
	c := &Cache{dir: filepath.Join(dir, layout)}
	_, err := os.Lstat(c.path(markerKey))
	return c, err
}

func (c *Cache) path(key Key) string {
	name := hex.EncodeToString(key[:])
	return filepath.Join(c.dir, name[:2], name)
}

func seal(key Key, content []byte) []byte {
	hash := sha256.New()
	hash.Write(key[:])
	hash.Write(content)
	return hash.Sum(nil)
}

// Get returns an entry's content. The error is fs.ErrNotExist or ErrDamaged.
func (c *Cache) Get(key Key) ([]byte, error) {
	path := c.path(key)
	entry, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fs.ErrNotExist
	}
	if err != nil || len(entry) < sha256.Size || !bytes.Equal(entry[:sha256.Size], seal(key, entry[sha256.Size:])) {
		return nil, ErrDamaged
	}
	// An entry's time is that of its last use. At worst it is removed early.
	_ = os.Chtimes(path, time.Time{}, time.Now())
	return entry[sha256.Size:], nil
}

// Put stores or replaces an entry. It keeps nothing, and that is no error, if the entries in use
// fill the size limit or the folder is being emptied.
func (c *Cache) Put(key Key, content []byte) error {
	growth := footprint(int64(sha256.Size + len(content)))
	if old, err := os.Lstat(c.path(key)); err == nil {
		growth -= footprint(old.Size())
	}
	if growth > 0 && !c.reserve(growth) {
		return nil
	}
	if err := c.write(key, content); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (c *Cache) write(key Key, content []byte) error {
	path := c.path(key)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	if _, err = file.Write(seal(key, content)); err == nil {
		_, err = file.Write(content)
	}
	if err = errors.Join(err, file.Close()); err == nil {
		if err = os.Rename(file.Name(), path); err == nil {
			return nil
		}
		// Windows replaces no file that another build is reading. That one serves as well.
		if old, missing := os.Lstat(path); missing == nil && old.Mode().IsRegular() {
			err = nil
		}
	}
	_ = os.Remove(file.Name())
	return err
}
