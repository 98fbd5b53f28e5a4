package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"assay/pipeline"
)

// sayIfWaiting explains a silence while another build holds out. Call its result when the wait is over.
func sayIfWaiting(runner *pipeline.Runner, out string) (over func() bool) {
	return time.AfterFunc(time.Second, func() { runner.Logf("release: waiting for another build of %s", out) }).Stop
}

// explainFullDisk turns the errors of all the files that had no room beside out into one, with a remedy.
func explainFullDisk(out string, err error) error {
	var path string
	var cause error
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		path, cause = failed.Path, failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		path, cause = failed.Old, failed.Err
	}
	target := resolved(out)
	if !isFull(cause) || path != filepath.Dir(target) && !strings.Contains(path, "."+filepath.Base(target)+".staging") {
		return err
	}
	return fmt.Errorf("cannot write the release to %s (%w); free some space there, or name another folder with --out", out, cause)
}

func isFull(err error) bool {
	const windowsDiskFull = syscall.Errno(112)
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull)
}
