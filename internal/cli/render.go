package cli

import (
	"errors"
	"fmt"
	"image"
	"path"
	"path/filepath"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/check"
)

type renderCommand struct {
	File      string `arg:"" help:"A Tiled map, a .sprite.toml, an Aseprite file or a sheet that Aseprite exported."`
	Output    string `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write."`
	NoObjects bool   `help:"Leave out a map's object layers."`
	Frame     *int   `placeholder:"N" help:"The frame of a sprite, from 0. Default: 0."`
	JSON      bool   `help:"Print the picture's name and size as JSON."`
}

func (c *renderCommand) Run(in *invocation) error {
	file, err := readFile(c.File)
	if err != nil {
		return err
	}
	drawn := source{dir: filepath.Dir(c.File), bareMap: filepath.Base(c.File)}
	if err := in.checkOutputs(drawn, output{c.Output, pngOutput}); err != nil {
		return err
	}
	var picture image.Image
	switch kind := check.KindOf(file); kind {
	case check.Map:
		picture, err = c.drawMap(in, file)
	case check.Sprite:
		picture, err = c.drawSprite(file)
	default:
		err = file.Problem(0, "this is %s; render draws a Tiled map (.tmx, .tmj, .json) or a sprite (.sprite.toml, .aseprite, .ase, .json)", kind)
	}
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
	m, err := file.Folder.LoadMap(path.Base(file.Path))
	if err != nil {
		return nil, err
	}
	for _, w := range m.Warnings {
		in.warn(content.Problems{{Warning: true, File: file.Folder.Name(w.File), Line: w.Line, Place: w.Place, Message: w.Message}})
	}
	picture, err := gfx.RenderMap(m, gfx.MapOptions{NoObjects: c.NoObjects})
	if problem, ok := errors.AsType[content.Problem](err); ok {
		problem.File = file.Name
		return nil, problem
	}
	return picture, err
}

func (c *renderCommand) drawSprite(file *content.File) (image.Image, error) {
	sprite, err := content.LoadSprite(file)
	if err != nil {
		return nil, err
	}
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
