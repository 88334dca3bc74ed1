package export

import (
	"debug/pe"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/files"
)

// The places in a macOS app. The game is a resource there, because nothing may follow a program's signature.
const (
	appProgram   = "Contents/MacOS/player"
	appResources = "Contents/Resources"
)

// Attached returns the game of an exported executable, which is at its end or in its app, or else bundle.ErrNone.
// The file stays open until the returned function is called.
func Attached(executable string) (game *bundle.Bundle, done func(), err error) {
	if app, ok := strings.CutSuffix(filepath.ToSlash(files.RealPath(executable)), "/"+appProgram); ok {
		if game, done, err = openBundle(filepath.Join(app, appResources, bundleName)); errors.Is(err, bundle.ErrNone) {
			err = errors.New("the app has lost its game; download or export it again")
		}
		return game, done, err
	}
	return openBundle(executable)
}

func openBundle(name string) (game *bundle.Bundle, done func(), err error) {
	info, err := os.Stat(name)
	if err != nil || !files.IsFile(info) {
		return nil, nil, bundle.ErrNone
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, bundle.ErrNone
	}
	if game, err = bundle.Read(file, info.Size()); err != nil {
		file.Close()
		return nil, nil, err
	}
	return game, func() { file.Close() }, nil
}

// Desktop is where an export for a desktop goes: an executable, an app for macOS, or a .zip of either.
type Desktop struct {
	System System
	Out    string
}

// NewDesktop gives out the ending that its system needs, unless it is a .zip.
func NewDesktop(system System, out string) Desktop {
	if ending := system.ending(); ending != "" && !isZip(out) && !strings.EqualFold(filepath.Ext(out), ending) {
		out += ending
	}
	return Desktop{system, out}
}

func (s System) ending() string { return map[string]string{"windows": ".exe", "darwin": ".app"}[s.OS] }

func (d Desktop) isApp() bool { return d.System.OS == "darwin" }

// layout returns the package with no files yet, and the path in it of the executable or the app.
func (d Desktop) layout() (p Package, top string) {
	if !isZip(d.Out) {
		return Package{receipt: path.Join(appResources, receiptName), program: appProgram}, "."
	}
	top = strings.TrimSuffix(filepath.Base(d.Out), filepath.Ext(d.Out))
	top = strings.TrimSuffix(top, d.System.ending()) + d.System.ending()
	if d.isApp() {
		return Package{receipt: receiptName, program: path.Join(top, appProgram)}, top
	}
	return Package{receipt: receiptName, program: top}, top
}

// Check returns an error unless the place is new, empty or an earlier export.
func (d Desktop) Check() error {
	if p, _ := d.layout(); d.isApp() || isZip(d.Out) {
		return p.Check(d.Out)
	}
	info, err := os.Stat(d.Out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return cannotWrite(d.Out, err)
	case !isEmptyFile(info):
		if _, done, err := openBundle(d.Out); err == nil {
			done()
		} else if errors.Is(err, bundle.ErrNone) {
			return notOurs(d.Out)
		}
	}
	return files.CheckWritable(d.Out)
}

// Write puts a game into a player. A lone executable has no room for the game's extras.
func (d Desktop) Write(game *Game, player []byte) error {
	if err := d.Check(); err != nil {
		return err
	}
	p, top := d.layout()
	extrasDir := "."
	if d.isApp() {
		p.Files = Tree{p.program: player, path.Join(top, appResources, bundleName): game.Bundle, path.Join(top, "Contents/Info.plist"): infoPlist(game)}
	} else {
		program := slices.Concat(player, game.Bundle)
		if d.System.OS == "windows" {
			if err := dropConsole(program[:len(player)]); err != nil {
				return err
			}
		}
		if !isZip(d.Out) {
			return writeFile(d.Out, program, true)
		}
		p.Files = Tree{p.program: program}
		game.addFontLicences(p.Files)
	}
	if !isZip(d.Out) {
		extrasDir = appResources
	}
	extras := Tree{}
	for name, data := range game.Extras {
		if !slices.Contains(pageFiles, name) {
			extras[name] = data
		}
	}
	if err := p.Files.addExtras(extras, extrasDir); err != nil {
		return err
	}
	return p.Write(d.Out)
}

// dropConsole marks a Windows program as one with a window, so that no console opens beside it. That is all that the
// linker's -H windowsgui does, and here it serves for a player from any source.
func dropConsole(program []byte) error {
	const (
		headerPointer = 0x3c
		subsystem     = 4 + 20 + 68 // past the signature and the file header, in the optional header
	)
	if len(program) >= headerPointer+4 {
		header := program[min(int64(binary.LittleEndian.Uint32(program[headerPointer:])), int64(len(program))):]
		if len(header) >= subsystem+2 && string(header[:4]) == "PE\x00\x00" {
			binary.LittleEndian.PutUint16(header[subsystem:], pe.IMAGE_SUBSYSTEM_WINDOWS_GUI)
			return nil
		}
	}
	return errors.New("the player for Windows is damaged; unpack the release archive again")
}

func infoPlist(game *Game) []byte {
	// An identifier may hold only letters, digits, hyphens and full stops, so the rest are spelt out.
	var id strings.Builder
	for _, c := range []byte(game.Name) {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' {
			id.WriteByte(c)
		} else {
			fmt.Fprintf(&id, "%02X", c)
		}
	}
	title := strings.Map(func(r rune) rune { return max(r, ' ') }, game.Title) // XML has no control characters
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>%[1]s</string>
	<key>CFBundleDisplayName</key><string>%[1]s</string>
	<key>CFBundleIdentifier</key><string>tickcade.game.%[2]s</string>
	<key>CFBundleExecutable</key><string>%[3]s</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleShortVersionString</key><string>1.0</string>
	<key>CFBundleVersion</key><string>1</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`, html.EscapeString(title), id.String(), path.Base(appProgram))
}
