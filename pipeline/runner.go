package pipeline

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"time"

	"assay/pipeline/internal/cache"
)

// RunnerOptions steer how work is done. None of them changes a result.
type RunnerOptions struct {
	// Workers is how many units run at once. Zero means one for each core.
	Workers int
	// CacheDir defaults to "assay" in the user's cache folder.
	CacheDir string
	// Target names what is being built, such as an output folder. Reruns are explained against
	// the last run for the same target.
	Target string
	// Log takes progress and the reasons for reruns. It may be nil.
	Log io.Writer
	// Cluster, if set, does the units of each stage that has a Remote.
	Cluster Cluster
}

// Runner runs stages, one at a time. Any number of runners and processes may share a cache.
type Runner struct {
	workers  int
	cache    *cache.Cache
	cacheDir string
	program  string
	target   string
	log      io.Writer
	cluster  Cluster
}

// NewRunner opens the cache, and removes its entries that have gone unused for a week.
func NewRunner(options RunnerOptions) (*Runner, error) {
	r := &Runner{workers: options.Workers, cacheDir: options.CacheDir, target: options.Target, log: options.Log, cluster: options.Cluster}
	if r.workers < 1 {
		r.workers = runtime.GOMAXPROCS(0)
	}
	if r.log == nil {
		r.log = io.Discard
	}
	var err error
	if r.cacheDir, _, err = cacheSettings(r.cacheDir); err != nil {
		return nil, err
	}
	if r.program, err = programDigest(); err != nil {
		return nil, fmt.Errorf("cannot read this program's own file, whose hash keys the cache: %w", err)
	}
	if r.cache, err = cache.Open(r.cacheDir); err != nil {
		return nil, r.cacheFault(err)
	}
	r.cache.Trim(time.Now())
	return r, nil
}

// Logf writes a line of progress. Call it between stages, when no bar is showing.
func (r *Runner) Logf(format string, args ...any) {
	_, _ = fmt.Fprintf(r.log, format+"\n", args...)
}

// programDigest covers the code and the embedded data, which a version number would not.
var programDigest = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
})

func (r *Runner) key(stage string, input any, reads Reads) cache.Key {
	return keyOf("result", r.program, stage, input, reads)
}

func keyOf(parts ...any) cache.Key { return sha256.Sum256([]byte(Digest(parts))) }

func (r *Runner) put(key cache.Key, content []byte) error {
	if err := r.cache.Put(key, content); err != nil {
		return r.cacheFault(err)
	}
	return nil
}

func (r *Runner) cacheFault(err error) error {
	return fmt.Errorf("cannot write to the cache in %s (%w); free some space there (`assay cache clean` does), or name another folder with --cache", r.cacheDir, err)
}
