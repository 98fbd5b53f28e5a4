package cache

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

const (
	// LimitVariable names the environment variable that replaces the default limit.
	LimitVariable = "ASSAY_CACHE_LIMIT"
	defaultLimit  = 10e9

	// block is the least room that a file takes on common file systems.
	block = 4 << 10
	// A process that lives for longer, as a worker does, gives up what it used before that.
	inUseFor = 24 * time.Hour
	// retryAfter keeps a build that has outgrown the cache from listing it for every entry.
	retryAfter = time.Minute
)

// Limit returns the size limit in bytes. With an error it returns the default.
func Limit() (int64, error) {
	text := os.Getenv(LimitVariable)
	if text == "" {
		return defaultLimit, nil
	}
	limit, err := ParseSize(text)
	if err != nil {
		return defaultLimit, fmt.Errorf("%s: %w", LimitVariable, err)
	}
	return limit, nil
}

func footprint(size int64) int64 { return (size + block - 1) / block * block }

// TakeDeclined counts the entries that Put did not keep for lack of room, since the last call.
func (c *Cache) TakeDeclined() (count int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	count, c.declined = c.declined, 0
	return count
}

// reserve counts growth against the limit, and says whether it fits.
//
// Making room frees a tenth of the limit, so that the folder is seldom listed. It spares what was
// used since Open: a build reads its entries in the order that it wrote them, so if its late ones
// pushed out its early ones, the next run would find none at all.
func (c *Cache) reserve(growth int64) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	fits := true
	// Without a tally, as on a file system that has no locks, the daily Trim keeps the limit.
	_ = c.updateTally(func(total int64, known bool) int64 {
		now := time.Now()
		if !known || total+growth > c.limit && now.Sub(c.crowded) > retryAfter {
			inUseSince := c.opened
			if now.Sub(inUseSince) > inUseFor {
				inUseSince = now.Add(-inUseFor)
			}
			entries := c.list()
			if total = sum(entries).Bytes; total+growth > c.limit && growth <= c.limit {
				total -= evict(entries, min(c.limit-c.limit/10, c.limit-growth), inUseSince).Bytes
			}
			if total+growth > c.limit && growth <= c.limit {
				c.crowded = now
			}
		}
		// A release's receipt takes one block, and saves a whole build.
		if fits = total+growth <= c.limit || growth <= block; fits {
			total += growth
		}
		return total
	})
	if !fits {
		c.declined++
	}
	return fits
}

// updateTally changes the stored size of the cache, under a lock that all processes share.
// The tally grows before an entry is written, so a crash leaves it too high, and the next listing corrects it.
func (c *Cache) updateTally(change func(total int64, known bool) int64) error {
	return lockedfile.Transform(filepath.Join(c.dir, "tally"), func(text []byte) ([]byte, error) {
		var total int64
		_, err := fmt.Sscan(string(text), &total)
		known := err == nil && total >= 0 && string(text) == tallyText(total)
		return []byte(tallyText(change(total, known))), nil
	})
}

func tallyText(total int64) string {
	return fmt.Sprintf("%d %08x\n", total, crc32.ChecksumIEEE(fmt.Append(nil, total)))
}
