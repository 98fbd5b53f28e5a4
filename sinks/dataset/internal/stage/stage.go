// Package stage replaces a release folder whole. The work happens in a hidden folder beside it:
//
//	lock  held for as long as the area is open
//	new   the release being written, and later what is left of the old one; always safe to delete
//	swap  a whole release on its way in or out, which may hold a user's files
//
// A crash at any point leaves a state that the next Open tidies up.
package stage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Area is the place where a release is written before it replaces its target.
type Area struct {
	out, target, folder string
	lock                *lockedfile.File
	// exchange swaps two folders in one step, where the system can.
	exchange func(a, b string) error
}

// Open waits for any other build of the same target, tidies up after a crash, and checks the target.
func Open(ctx context.Context, out string) (*Area, error) {
	target, err := resolve(out)
	if err != nil {
		return nil, err
	}
	a := &Area{out: out, target: target, folder: areaFor(target), exchange: exchange}
	locked := make(chan error, 1)
	go func() { locked <- a.acquire(ctx) }()
	select {
	case err = <-locked:
	case <-ctx.Done():
		go func() {
			<-locked
			a.Close()
		}()
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write beside %s, where a release is staged: %w; choose another folder with --out", out, err)
	}
	if err = a.settle(); err == nil {
		err = Check(out)
	}
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func areaFor(target string) string {
	return filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".staging")
}

// Settle opens and closes the area, if there is one. Otherwise it writes nothing.
func Settle(ctx context.Context, out string) error {
	target, err := resolve(out)
	if err != nil || !exists(areaFor(target)) {
		return err
	}
	a, err := Open(ctx, out)
	if err == nil {
		a.Close()
	}
	return err
}

// acquire takes the lock. Close deletes the lock file, so a lock counts only on the file that still has the name.
func (a *Area) acquire(ctx context.Context) error {
	name := filepath.Join(a.folder, "lock")
	for misses := 0; ctx.Err() == nil; {
		// A build that is closing may delete the folder between any two of these calls.
		if err := os.MkdirAll(a.folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
		lock, err := lockedfile.Edit(name)
		if errors.Is(err, fs.ErrNotExist) && misses < 100 {
			misses++
			continue
		} else if err != nil {
			return err
		}
		held, heldErr := lock.Stat()
		named, err := os.Stat(name)
		if heldErr == nil && err == nil && os.SameFile(held, named) {
			a.lock = lock
			return nil
		}
		if err := errors.Join(heldErr, lock.Close()); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// Path returns where a file of the release is staged.
func (a *Area) Path(name string) string {
	return filepath.Join(a.folder, "new", filepath.FromSlash(name))
}

// Create makes a file of the release, which must be new.
func (a *Area) Create(name string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(a.Path(name)), 0o777); err != nil {
		return nil, err
	}
	return os.OpenFile(a.Path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Swap puts the staged release, whose files the caller has synced, in place of the target.
func (a *Area) Swap() error {
	if err := Check(a.out); err != nil {
		return err
	}
	staged := a.Path(".")
	if old, err := os.Stat(a.target); err == nil {
		// A folder that the user made private stays private.
		if err := os.Chmod(staged, old.Mode()); err != nil {
			return err
		}
	}
	err := filepath.WalkDir(staged, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		return syncFolder(name)
	})
	if err != nil {
		return err
	}
	if err := a.replace(); err != nil {
		return fmt.Errorf("cannot put the release at %s: %w; if that is a mount point, give --out a folder inside it", a.out, err)
	}
	if err := syncFolder(filepath.Dir(a.target)); err != nil {
		return err
	}
	return a.settle()
}

func (a *Area) replace() error {
	staged, swap := a.Path("."), filepath.Join(a.folder, "swap")
	if !exists(a.target) {
		return os.Rename(staged, a.target)
	}
	if err := os.Rename(staged, swap); err != nil {
		return err
	}
	if a.exchange(swap, a.target) == nil {
		return nil
	}
	for _, move := range [][2]string{{swap, staged}, {a.target, swap}, {staged, a.target}} {
		if err := os.Rename(move[0], move[1]); err != nil {
			return err
		}
	}
	return nil
}

// settle empties the area. A release in swap goes back if the target is missing; otherwise
// whatever its manifest does not list moves to the target, and the rest is deleted.
func (a *Area) settle() error {
	staged, swap := a.Path("."), filepath.Join(a.folder, "swap")
	if err := os.RemoveAll(staged); err != nil || !exists(swap) {
		return err
	}
	if !exists(a.target) {
		return os.Rename(swap, a.target)
	}
	listed, err := listedFiles(swap)
	if err != nil {
		return fmt.Errorf("%s %w", swap, err)
	}
	err = walkUnlisted(swap, listed, func(name string) error {
		from, to := filepath.Join(swap, name), filepath.Join(a.target, name)
		if exists(to) {
			return fmt.Errorf("%s cannot go back to %s, which exists; move or delete one of them", from, to)
		}
		if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
			return err
		}
		return os.Rename(from, to)
	})
	if err != nil {
		return err
	}
	if err := os.Rename(swap, staged); err != nil {
		return err
	}
	return os.RemoveAll(staged)
}

// Close deletes what is staged and gives up the lock. What it cannot tidy up, the next Open reports.
func (a *Area) Close() {
	if a.lock == nil {
		return
	}
	_ = a.settle()
	removed := os.Remove(a.lock.Name())
	_ = a.lock.Close()
	if removed != nil {
		_ = os.Remove(a.lock.Name()) // Windows deletes only closed files.
	}
	_ = os.Remove(a.folder)
	a.lock = nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

func syncFolder(name string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(name)
	if err != nil {
		return err
	}
	if err = folder.Sync(); errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return errors.Join(err, folder.Close())
}
