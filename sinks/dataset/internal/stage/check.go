package stage

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"assay/schemas"
)

// Check says whether a release may replace what is at out. It takes no lock.
func Check(out string) error {
	target, err := resolve(out)
	if err != nil {
		return err
	}
	var checked fs.FileInfo
	var fault error
	// Another build may swap its release in meanwhile, so a fault counts only if the folder is still the same.
	for {
		info, err := os.Stat(target)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case !info.IsDir():
			return fmt.Errorf("%s is a file; choose a folder with --out", out)
		case checked != nil && os.SameFile(checked, info):
			return fault
		}
		if checked, fault = info, checkFolder(out, target); fault == nil {
			return nil
		}
	}
}

func checkFolder(out, target string) error {
	listed, err := listedFiles(target)
	if err != nil {
		return fmt.Errorf("%s %w", out, err)
	}
	var strays []string
	err = walkUnlisted(target, listed, func(name string) error {
		if listed == nil && name != ".DS_Store" || !strings.Contains("/"+name, "/.") {
			strays = append(strays, name)
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case len(strays) > 0 && listed == nil:
		return fmt.Errorf("%s is not a release and is not empty (it holds %s); choose another folder with --out", out, some(strays))
	case len(strays) > 0:
		return fmt.Errorf("%s holds files that are not part of its release (%s); move them away, or choose another folder with --out", out, some(strays))
	case holdsWorkingDirectory(target):
		return fmt.Errorf("%s holds the current folder, and a build replaces it whole; run from outside it, or choose another folder with --out", out)
	}
	card, err := os.ReadFile(filepath.Join(target, schemas.CardFile))
	if err == nil && fmt.Sprintf("%x", sha256.Sum256(card)) != listed[schemas.CardFile] {
		return fmt.Errorf("%s was edited after the build; move it away or delete it, since a build writes a new one", filepath.Join(out, schemas.CardFile))
	}
	return nil
}

// resolve makes a path absolute and follows links, so that a link to the output stays a link.
func resolve(out string) (string, error) {
	if out == "" {
		return "", errors.New("the output folder has no name; give one with --out")
	}
	target, err := filepath.Abs(out)
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(target)
	if !errors.Is(err, fs.ErrNotExist) {
		if err != nil {
			return "", fmt.Errorf("%s cannot be a folder: %w", out, err)
		}
		return resolved, nil
	}
	if link, err := os.Readlink(target); err == nil {
		if !filepath.IsAbs(link) {
			link = filepath.Join(filepath.Dir(target), link)
		}
		return resolve(link)
	}
	return target, nil
}

// listedFiles maps the files of the release in a folder to their hashes. It is nil if there is no release.
func listedFiles(folder string) (map[string]string, error) {
	text, err := os.ReadFile(filepath.Join(folder, schemas.ManifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	var manifest struct {
		FormatVersion  int            `json:"format_version"`
		ProgramVersion *string        `json:"program_version"`
		Files          []schemas.File `json:"files"`
	}
	if json.Unmarshal(text, &manifest) != nil || manifest.FormatVersion < 1 || manifest.ProgramVersion == nil {
		return nil, nil
	}
	if manifest.FormatVersion > schemas.ReleaseFormat {
		return nil, fmt.Errorf("is a release of format %d, and this program knows format %d; upgrade assay, or choose another folder with --out",
			manifest.FormatVersion, schemas.ReleaseFormat)
	}
	listed := map[string]string{schemas.ManifestFile: ""}
	for _, file := range manifest.Files {
		listed[file.Path] = file.SHA256
	}
	return listed, nil
}

// walkUnlisted visits what is in a folder but not in its release. A hidden folder is visited whole.
func walkUnlisted(folder string, listed map[string]string, visit func(name string) error) error {
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if _, ours := listed[name]; ours && !entry.IsDir() {
			return nil
		}
		if !entry.IsDir() {
			return visit(name)
		}
		if !strings.HasPrefix(entry.Name(), ".") && listed != nil {
			return nil
		}
		if err := visit(name); err != nil {
			return err
		}
		return fs.SkipDir
	})
}

func holdsWorkingDirectory(folder string) bool {
	current, err := resolve(".")
	if err != nil {
		return false
	}
	inside, err := filepath.Rel(folder, current)
	return err == nil && filepath.IsLocal(inside)
}

func some(names []string) string {
	const shown = 3
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
