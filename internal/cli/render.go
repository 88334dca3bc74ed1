package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"path"
	"path/filepath"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/tiled"
)

type renderCommand struct {
	File      string `arg:"" help:"A Tiled map, an LDtk project, a .sprite.toml, an Aseprite file, a sheet that Aseprite exported, a sound or a tune."`
	Output    string `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write, or OUT.wav for a sound or a tune."`
	NoObjects bool   `help:"Leave out a map's object layers."`
	Level     string `placeholder:"NAME" help:"The level of an LDtk project. Default: the first."`
	Only      string `placeholder:"LAYER" help:"Draw only this layer or group, even if it is hidden, on a clear canvas."`
	Frame     *int   `placeholder:"N" help:"The frame of a sprite, from 0. Default: 0."`
	JSON      bool   `help:"Print the file's name and size as JSON."`
}

func (c *renderCommand) Run(in *invocation) error {
	file, err := readFile(c.File)
	if err != nil {
		return err
	}
	drawn := source{dir: filepath.Dir(c.File), bareMap: filepath.Base(c.File)}
	if isSoundOrTune(file) {
		return c.writeSound(in, drawn, file)
	}
	var draw func(*invocation, *content.File) (image.Image, error)
	switch kind := check.KindOf(file); kind {
	case check.Map:
		draw = c.drawMap
	case check.Sprite:
		draw = c.drawSprite
	default:
		return file.Problem(0, "this is %s; render draws a Tiled map (.tmx, .tmj, .json), an LDtk project (.ldtk) or a sprite (.sprite.toml, .aseprite, .ase, .json), or writes out a sound or a tune", kind)
	}
	if err := in.checkOutputs(drawn, output{c.Output, pngOutput}); err != nil {
		return err
	}
	picture, err := draw(in, file)
	if err != nil {
		return err
	}
	_, stop := in.interruptible()
	defer stop()
	if err := writePNG(c.Output, picture); err != nil {
		return err
	}
	size := picture.Bounds().Size()
	if c.JSON {
		return printJSON(in.stdout, struct {
			File   string `json:"file"`
			Width  int    `json:"width"`
			Height int    `json:"height"`
		}{c.Output, size.X, size.Y})
	}
	return nil
}

func (c *renderCommand) drawMap(in *invocation, file *content.File) (image.Image, error) {
	if c.Frame != nil && *c.Frame != 0 {
		return nil, file.Problem(0, "this is a map, and --frame is for sprites; leave it out")
	}
	if content.LDtkProjects.Matches(file.Path) {
		return c.drawLDtk(in, file)
	}
	if c.Level != "" {
		return nil, file.Problem(0, "this is one map, and --level is for LDtk projects; leave it out")
	}
	m, err := file.Folder.LoadMap(path.Base(file.Path))
	if err != nil {
		return nil, err
	}
	for _, w := range m.Warnings {
		in.warn(content.Problems{file.Folder.MapProblem(w)})
	}
	if c.Only != "" {
		var names []string
		m.Background = color.NRGBA{}
		if !showOnly(m.Layers, c.Only, &names) {
			return nil, file.Problem(0, "--only: there is no layer %q; %s", c.Only, content.Suggest(c.Only, names))
		}
	}
	picture, err := gfx.RenderMap(m, gfx.MapOptions{NoObjects: c.NoObjects})
	if problem, ok := errors.AsType[content.Problem](err); ok {
		problem.File = file.Name
		return nil, problem
	}
	return picture, err
}

// showOnly hides all layers but those with a name, and reports whether there are any. It lists the names that it sees.
func showOnly(layers []*tiled.Layer, name string, seen *[]string) (found bool) {
	for _, layer := range layers {
		*seen = append(*seen, layer.Name)
		layer.Visible = content.SameName(layer.Name, name) || showOnly(layer.Layers, name, seen)
		found = found || layer.Visible
	}
	return found
}

func (c *renderCommand) drawLDtk(in *invocation, file *content.File) (image.Image, error) {
	game, err := content.OpenMap(file.Folder, path.Base(file.Path), content.MapFlags{}, content.Defaults{})
	if err != nil {
		return nil, err
	}
	in.warn(game.Settings.Done())
	name := cmp.Or(c.Level, game.Maps()[0])
	if _, err := game.MapPath(name); err != nil {
		return nil, file.Problem(0, "%s", messageOf(err))
	}
	level := game.LDtkLevel(name)
	if 4*int64(level.Size.X)*int64(level.Size.Y) > files.MaxDecoded {
		return nil, file.Problem(0, "a picture of %d × %d pixels would pass the limit of %d MiB; use a smaller level", level.Size.X, level.Size.Y, files.MaxDecoded>>20)
	}
	picture := image.NewRGBA(image.Rectangle{Max: level.Size})
	if c.Only == "" {
		level.Draw(picture)
		return picture, nil
	}
	var names []string
	for _, layer := range level.Layers {
		if names = append(names, layer.Name); content.SameName(layer.Name, c.Only) {
			layer.Draw(picture)
			return picture, nil
		}
	}
	return nil, file.Problem(0, "--only: there is no layer %q; %s", c.Only, content.Suggest(c.Only, names))
}

func (c *renderCommand) drawSprite(in *invocation, file *content.File) (image.Image, error) {
	if c.Level != "" || c.Only != "" {
		return nil, file.Problem(0, "this is a sprite, and --level and --only are for maps; leave them out")
	}
	sprite, err := content.LoadSprite(file)
	if err != nil {
		return nil, err
	}
	in.warn(sprite.Warnings)
	frame := 0
	if c.Frame != nil {
		frame = *c.Frame
	}
	if frame < 0 || frame >= len(sprite.Frames) {
		return nil, file.Problem(0, "there is no frame %d; it has %s, so choose --frame from 0 to %d", frame, count(len(sprite.Frames), "frame"), len(sprite.Frames)-1)
	}
	picture := sprite.Frames[frame].Image()
	if picture.Rect.Empty() {
		return nil, fmt.Errorf("%s: frame %d has no pixels; choose another", file.Name, frame)
	}
	return picture, nil
}
