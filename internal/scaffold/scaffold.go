// Package scaffold makes the files of a new game.
//
// In the folder templates, GENRE/game is a game of data. A game in Go adds module and GENRE/go, and keeps its data in a
// folder "game". A file that ends in .tmpl is a text/template of a Plan.
package scaffold

import (
	"bytes"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"text/template"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/kit"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

//go:embed templates
var templates embed.FS

// goGameDir is the folder of a Go module that holds its game's data.
const goGameDir = "game"

// recipe is what a genre's starter takes from files that the binary has already, as patterns.
type recipe struct {
	about       string
	builtIn     string
	fromBuiltIn []string
	fromGenre   []string
	noMaps      bool // and so no Tiled project
	// actor and properties describe the starter's Go actor, which cannot be asked since it is not compiled yet.
	actor      string
	properties []sim.Property
}

var recipes = map[string]recipe{
	"platformer": {
		about:       "Run and jump through rooms of ledges, enemies, keys and doors.",
		builtIn:     "skyline",
		fromBuiltIn: []string{"tiles/sky.*", "backdrops/sky-*.png", "backdrops/clouds.png", "music/sky.*", "music/title.*"},
		fromGenre:   []string{"sprites/hero.*", "sprites/hero-big.*", "sounds/jump.*"},
		actor:       "spring",
		properties:  []sim.Property{{Name: "power", Type: tiled.TypeFloat, Default: "10"}},
	},
	"adventure": {
		about:      "Explore from above, with a sword, keys, blocks and people to talk to.",
		fromGenre:  []string{"sprites/hero.*", "enemies/slime.*", "sprites/slime.*"},
		actor:      "firefly",
		properties: []sim.Property{{Name: "speed", Type: tiled.TypeFloat, Default: "0.5"}},
	},
	"arena": {
		about:       "Fly and shoot from above, against waves of enemies.",
		builtIn:     "gridlock",
		fromBuiltIn: []string{"tiles/circuit.*", "music/grid.*", "music/title.*"},
		fromGenre:   []string{"sprites/ship.*", "sounds/shoot.*"},
		actor:       "star",
		properties:  []sim.Property{{Name: "value", Type: tiled.TypeInt, Default: "500"}, {Name: "at", Type: tiled.TypeInt, Default: "0"}},
	},
	"gallery": {
		about:       "Aim at what flies past, night after night. It has tables and no maps.",
		builtIn:     "vesper",
		fromBuiltIn: []string{"music/night.*", "music/title.*", "music/game-over.*"},
		fromGenre:   []string{"guns.toml", "scenery.toml", "sprites/bat.*", "sprites/big-bat.*", "sounds/pistol.*"},
		noMaps:      true,
		actor:       "diver",
	},
}

// About describes a genre's starter in a sentence. It reports whether the genre has one.
func About(genre string) (string, bool) {
	r, exists := recipes[genre]
	return r.about, exists
}

// Borrowed returns the files that the starters take from the built-in games, each in a folder with its game's Label.
func Borrowed(builtIn []content.Folder) (map[string][]byte, error) {
	files := tree{}
	for _, folder := range builtIn {
		for _, r := range recipes {
			if r.builtIn != folder.Label {
				continue
			}
			if err := files.borrow(folder.Label, folder, r.fromBuiltIn); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// Plan says what to make.
type Plan struct {
	Folder  string // the name of the new folder, from which the game takes its own
	Genre   sim.Genre
	BuiltIn []content.Folder
	// Source is the kit's source, if the game is to be a Go module.
	Source fs.FS
	// Download is the kit that such a module requires. With none, it has a copy of Source.
	Download kit.Download
}

// Title is the game's title.
func (p Plan) Title() string {
	words := strings.FieldsFunc(norm.NFC.String(p.Folder), func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	if len(words) == 0 {
		return "Game"
	}
	return cases.Title(language.Und, cases.NoLower).String(strings.Join(words, " "))
}

// Name returns a name for the game's saves that no other game has, not even one of the same title: games share a
// computer, and on the web they share a host.
func (p Plan) Name() string { return p.Slug() + "-" + strings.ToLower(rand.Text()[:10]) }

// Slug is the title in a form that is safe in a command, a module path or a file's name.
func (p Plan) Slug() string {
	unaccented := slices.DeleteFunc([]rune(norm.NFD.String(content.Normal(p.Title()))), unicode.IsMark)
	words := strings.FieldsFunc(string(unaccented), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	slug := strings.Join(words, "-")
	if len(slug) < 5 || slug == "vendor" || slug == "internal" {
		// Short words include those that Windows reserves, such as "con", the module's own folders, and "v2".
		return strings.TrimSuffix("my-"+slug, "-")
	}
	return slug
}

// Go reports whether the game is a Go module.
func (p Plan) Go() bool { return p.Source != nil }

// Actor is the name of the Go actor.
func (p Plan) Actor() string { return recipes[p.Genre.Genre].actor }

// Files returns the new game's files by path.
func (p Plan) Files() (map[string][]byte, error) {
	r, exists := recipes[p.Genre.Genre]
	builtIn := slices.IndexFunc(p.BuiltIn, func(folder content.Folder) bool { return folder.Label == r.builtIn })
	if !exists || builtIn < 0 && r.builtIn != "" {
		return nil, fmt.Errorf("there is no starter for the genre %q", p.Genre.Genre)
	}
	files, dir := tree{}, "."
	var err error
	if p.Go() {
		dir, err = goGameDir, p.addModule(files)
	}
	if builtIn >= 0 {
		err = errors.Join(err, files.borrow(dir, p.BuiltIn[builtIn], r.fromBuiltIn))
	}
	err = errors.Join(err,
		files.borrow(dir, content.Folder{FS: p.Genre.Assets, Dir: "assets"}, r.fromGenre),
		p.add(files, dir, p.Genre.Genre+"/game"),
		p.add(files, ".", "common"),
	)
	if err == nil && !r.noMaps {
		files[path.Join(dir, p.Slug()+tiled.ProjectEnding)], err = p.tiledProject(files, dir)
	}
	return files, err
}

// tree is files by path.
type tree map[string][]byte

func (p Plan) addModule(files tree) error {
	module, err := kit.NewModule("example.com/"+p.Slug(), p.Source, p.Download)
	maps.Copy(files, module)
	return errors.Join(err, p.add(files, ".", "module"), p.add(files, ".", p.Genre.Genre+"/go"))
}

func (p Plan) tiledProject(files tree, dir string) ([]byte, error) {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	game, err := sim.Open(content.Folder{FS: folder, Dir: dir, Label: "starter"}, content.MapFlags{}, p.Genre)
	if err != nil {
		return nil, err
	}
	classes := classesOf(game)
	if r := recipes[p.Genre.Genre]; p.Go() {
		if replaced := classes.named(r.actor); replaced != nil { // a ready-made thing of the same name
			replaced.Members = []member{}
		}
		classes.addActor(r.actor, append(slices.Clip(r.properties), sim.Property{Name: "if", Type: tiled.TypeString}))
	}
	return classes.project(nil)
}

func (files tree) borrow(to string, from content.Folder, patterns []string) error {
	for _, pattern := range patterns {
		names, _ := fs.Glob(from.FS, path.Join(from.Dir, pattern)) // a bad pattern matches nothing
		if names == nil {
			return fmt.Errorf("the starter needs %s, which this program lacks", path.Join(from.Dir, pattern))
		}
		for _, name := range names {
			data, err := fs.ReadFile(from.FS, name)
			if err != nil {
				return err
			}
			files[path.Join(to, strings.TrimPrefix(name, from.Dir+"/"))] = data
		}
	}
	return nil
}

// add adds a folder of the templates.
func (p Plan) add(files tree, to, dir string) error {
	dir = path.Join("templates", dir)
	return fs.WalkDir(templates, dir, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name, isTemplate := strings.CutSuffix(path.Join(to, strings.TrimPrefix(file, dir+"/")), ".tmpl")
		if files[name], err = templates.ReadFile(file); err != nil || !isTemplate {
			return err
		}
		parsed, err := template.New(name).Funcs(template.FuncMap{"setting": setting}).Parse(string(files[name]))
		if err != nil {
			return err
		}
		var text bytes.Buffer
		err = parsed.Execute(&text, p)
		files[name] = text.Bytes()
		return err
	})
}

// setting returns a line of TOML, in double quotes like its neighbours where that needs no escape.
func setting(key, value string) (string, error) {
	if !strings.ContainsAny(value, `"\`) {
		return key + ` = "` + value + `"`, nil
	}
	line, err := toml.Marshal(map[string]string{key: value})
	return strings.TrimSpace(string(line)), err
}
