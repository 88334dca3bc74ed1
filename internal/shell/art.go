package shell

import (
	"fmt"
	"image"
	"path"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// art is what a game gives its screens. Any of it may be missing.
type art struct {
	logo, backdrop  *content.Picture
	marks, gameOver *content.Sprite
	languages       []gfx.Language
	tunes           map[string]bool
	levels          map[string]*levelCard // those that the level select has loaded
}

func loadArt(game *sim.Game, config Config) (art, error) {
	a := art{tunes: map[string]bool{}, levels: map[string]*levelCard{}}
	for _, tune := range sound.Tunes(game.Game) {
		a.tunes[tune] = true
	}
	var problems content.Problems
	var err error
	a.languages, err = loadLanguages(game, config.Language)
	problems.Add(err)
	picture := func(key, written string) (loaded *content.Picture) {
		if written == "" {
			return nil
		}
		if loaded, err = game.LoadPicture(written); err != nil {
			problems.Add(content.Problem{File: path.Join(game.Folder.Label, "game.toml"), Message: fmt.Sprintf("%q: %v", key, err)})
		}
		return loaded
	}
	a.logo, a.backdrop = picture("logo", game.Screens.Logo), picture("backdrop", game.Screens.Backdrop)
	a.marks, err = game.Sprite("marks")
	problems.Add(err)
	if name := game.Screens.GameOver; name != "" {
		a.gameOver, err = game.Sprite(content.Normal(name))
		problems.Add(err)
	}
	return a, problems.Err()
}

// drawBackdrop starts a frame with the game's backdrop, or else a night sky.
func (s *Shell) drawBackdrop() {
	picture, canvas := s.art.backdrop, s.picture.canvas
	drawNightSky(s.picture, s.age)
	if picture == nil {
		return
	}
	// It stands on the foot of the screen, as tall as a whole scale makes it, and repeats mirrored to either side.
	scale := max((canvas.Size().Y+picture.Size().Y-1)/picture.Size().Y, 1)
	size := picture.Size().Mul(scale)
	each := canvas.Reach().Dx()/size.X/2 + 1
	for i := -each; i <= each; i++ {
		at := image.Pt((canvas.Size().X-size.X)/2+i*size.X, canvas.Size().Y-size.Y)
		s.picture.at(depthBackdrop).pen().Picture(picture, at, gfx.Style{Scale: scale, Mirror: i%2 != 0})
	}
}

// drawNightSky starts a frame with stars that drift at three depths.
func drawNightSky(u ui, ticks int) {
	const bands, stars = 12, 72
	u.canvas.Clear(colourInk)
	for band := range bands {
		u.at(gfx.Horizon).band(u.size.Y*band/bands, u.size.Y/bands+2, gfx.RGB(0x140e26+0x030205*uint32(band)))
	}
	for star := range uint32(stars) {
		scatter, near := (star+1)*2654435761, int(star%3)
		scatter ^= scatter >> 15
		scatter *= 2246822519
		x := (int(scatter>>20) + ticks*(near+1)/24) % u.size.X
		u.at(uint8(gfx.Horizon-60*near)).fill(rect(x, int(scatter>>8&0xfff)%u.size.Y, 1, 1), gfx.RGBA(0xfffaf050+0x50*uint32(near)))
	}
}

// drawLogo draws the game's logo or its styled title from y down, and returns where it ends.
func (s *Shell) drawLogo(y int) int {
	u := s.picture.at(depthChosen)
	if logo := s.art.logo; logo != nil {
		u.picture(logo, image.Pt((u.size.X-logo.Size().X)/2, y))
		return y + logo.Size().Y
	}
	u.heading(s.gameTitle(), y+8, 4)
	return y + 8 + 4*(gfx.CapHeight+2)
}
