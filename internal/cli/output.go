package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/usage"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// outputKind is a kind of file that commands write.
type outputKind struct {
	noun   string
	ending string
	start  *regexp.Regexp // matches the first bytes of such a file, with a dot for each that is not ASCII
}

var (
	pngOutput    = outputKind{"a PNG picture", ".png", regexp.MustCompile(`^\.PNG\r\n`)}
	gifOutput    = outputKind{"a GIF animation", ".gif", regexp.MustCompile(`^GIF8[79]a`)}
	wavOutput    = outputKind{"a WAV sound", ".wav", regexp.MustCompile(`(?s)^RIFF....WAVE`)}
	traceOutput  = outputKind{"a trace", ".jsonl", regexp.MustCompile(`^\{"tick":\d`)}
	junitOutput  = outputKind{"a JUnit report", ".xml", regexp.MustCompile(`^(<\?xml[^>]*>)?\s*<testsuite`)}
	replayOutput = outputKind{"a replay", replay.Ending, regexp.MustCompile(`^\s*tickcade-replay `)}
)

// output is a file that a command is to write. Its path is "" if it was not asked for.
type output struct {
	path string
	kind outputKind
}

// checkOutputs finds out, before the work is done, whether its results can be written with no loss. An output
// replaces only a file of its own kind, and is never content: neither of the command's game, nor of one that it lies in.
func (in *invocation) checkOutputs(game source, outputs ...output) error {
	var paths []string
	var taken files.Places
	outputs = slices.DeleteFunc(slices.Clone(outputs), func(out output) bool { return out.path == "" || files.IsDevice(out.path) })
	for _, out := range outputs {
		switch {
		case strings.HasPrefix(out.path, "-"):
			return fmt.Errorf("%s: a file's name was expected here; if this is one, write ./%s", out.path, out.path)
		case taken.Has(out.path):
			return fmt.Errorf("%s: two results would be written to this one file; give each its own", out.path)
		}
		taken.Add(out.path)
	}
	tried := map[string]bool{} // folders
	for _, out := range outputs {
		if err := out.checkKind(); err != nil {
			return err
		}
		if _, err := os.Lstat(out.path); err == nil || !tried[filepath.Dir(out.path)] {
			if err := files.CheckWritable(out.path); err != nil {
				return err
			}
		}
		paths, tried[filepath.Dir(out.path)] = append(paths, out.path), true
	}
	return in.checkNotContent(game, paths...)
}

func (o output) checkKind() error {
	if info, err := os.Stat(o.path); err == nil && files.IsFile(info) && info.Size() > 0 {
		if !o.kind.start.Match(startOf(o.path, o.kind.ending == replay.Ending || o.kind.ending == ".xml")) {
			return fmt.Errorf("%s: this is here already and is not %s, so it is left alone; choose another name", o.path, o.kind.noun)
		}
		return nil
	}
	// JSON and XML may be anything, and a sound is told from a recording only by its folder.
	ending := strings.ToLower(filepath.Ext(files.RealPath(o.path)))
	if kind := check.KindOf(&content.File{Path: filepath.Base(files.RealPath(o.path))}); kind != check.Other && !slices.Contains([]string{o.kind.ending, ".json", ".xml"}, ending) {
		return fmt.Errorf("%s: this is the name of %s, not of %s; end it in %s", o.path, kind, o.kind.noun, o.kind.ending)
	}
	if ending != o.kind.ending && content.Pictures.Matches(o.path) {
		return fmt.Errorf("%s: what would be written is %s, whatever its name; end it in %s", o.path, o.kind.noun, o.kind.ending)
	}
	return nil
}

// startOf returns the first bytes of a file in the form that outputKind.start matches.
func startOf(path string, isText bool) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 256)) // what cannot be read is of no known kind
	if isText {
		start = files.Text(start)
	}
	for i, c := range start {
		if c >= 0x80 {
			start[i] = '.'
		}
	}
	return start
}

// checkNotContent refuses a path that the given game, or a game around the path, reads or would come to read.
func (in *invocation) checkNotContent(game source, paths ...string) error {
	if len(paths) == 0 {
		return nil
	}
	var used usage.Content
	var around []string
	switch {
	case game.bareMap != "" && game.dir != "":
		file := filepath.Join(game.dir, game.bareMap)
		name, err := files.OnDisk(file)
		if err != nil {
			return err
		}
		used.AddFile(name)
		around = gamesAround(nil, file)
	case game.dir != "":
		around = []string{game.dir}
	case in.OwnDir != "" && isGameDir(in.OwnDir):
		around = []string{in.OwnDir}
	}
	for _, path := range paths {
		around = gamesAround(around, path)
	}
	for _, dir := range around {
		s, err := source{genres: in.Genres}.at(dir)
		if err != nil {
			return err
		}
		used.AddGame(s.folder, s.openAt, paths)
	}
	if at := slices.IndexFunc(paths, used.Has); at >= 0 {
		return fmt.Errorf("%s: a game reads this as its content, so no result may go there; choose another name or folder", paths[at])
	}
	return nil
}

// gamesAround adds the folders of the games that a file lies in, at any depth, to those that are known.
func gamesAround(known []string, file string) []string {
	for dir := files.RealPath(file); dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if _, err := os.Stat(filepath.Join(dir, settingsFile)); err == nil && !slices.ContainsFunc(known, func(other string) bool { return files.Same(dir, other) }) {
			known = append(known, dir)
		}
	}
	return known
}

// openAt is open, with another view of the source's folder.
func (s source) openAt(folder content.Folder) (*sim.Game, error) {
	s.folder = folder
	return s.open()
}

func writePNG(path string, picture image.Image) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return files.WriteAtomic(path, encoded.Bytes())
}
