package tiles

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// animationPage gives the selected tile frames.
type animationPage struct {
	*tileset
	adding bool // a click adds a frame, and does not select
}

const usualFrame = 150 * time.Millisecond

func (*animationPage) button() ui.Button {
	return ui.Button{Label: "Animate", Hint: "Make a tile show others by turns"}
}

func (p *animationPage) mark(tile *tiled.Tile, r image.Rectangle) {
	if tile.Animation != nil {
		sign := image.Rectangle{Min: r.Min, Max: r.Min.Add(image.Pt(5, 5))}
		p.UI.Pen.Fill(sign, ui.Well)
		p.UI.Pen.Fill(sign.Inset(1), ui.Caution)
	}
	p.markSelected(tile, r)
}

func (p *animationPage) use(at pointer) {
	p.UI.Hint = "Click the tile to animate. A dot marks those that have frames."
	switch tile := p.Tile(p.selected); {
	case p.adding && tile != nil:
		if p.UI.Hint = "Click each frame in its order, then press Done."; at.give && at.began {
			frames := slices.Clone(tile.Animation)
			if frames == nil && at.tile != tile {
				frames = []tiled.Frame{{Tile: tile, Duration: usualFrame}}
			}
			length := usualFrame
			if frames != nil {
				length = frames[len(frames)-1].Duration
			}
			p.UI.Report(p.set(tile, append(frames, tiled.Frame{Tile: at.tile, Duration: length})))
		}
	case at.give:
		p.selected = at.tile.ID
	case at.take && at.tile.Animation != nil:
		p.UI.Report(p.set(at.tile, nil))
	}
}

func (p *animationPage) set(tile *tiled.Tile, frames []tiled.Frame) error {
	return p.edit(func(f *mapedit.Tileset) { f.SetAnimation(tile.ID, frames) })
}

// showing returns the frame that a tile shows now.
func (p *animationPage) showing(tile *tiled.Tile) *tiled.Tile {
	var total time.Duration
	for _, frame := range tile.Animation {
		total += frame.Duration
	}
	now := time.Duration(p.UI.Ticks) * time.Second / sim.TicksPerSecond % max(total, 1)
	for _, frame := range tile.Animation {
		if now -= frame.Duration; now < 0 {
			return frame.Tile
		}
	}
	return tile
}

func (p *animationPage) draw(r image.Rectangle) {
	const large, row = 48, 18
	u, tile := p.UI, p.Tile(p.selected)
	if tile == nil {
		return
	}
	top := ui.Top(&r, large)
	square := ui.Left(&top, large)
	u.Pen.Fill(square, backdrop)
	p.drawTile(p.showing(tile), square)
	ui.Left(&top, 2*ui.Padding)
	u.Heading(&top, fmt.Sprintf("Tile %d: %d frames", tile.ID, len(tile.Animation)))
	button := ui.Button{Label: "Add frames", Hint: "Then click each frame on the left"}
	if p.adding {
		button = ui.Button{Label: "Done", On: true, Hint: "Stop adding frames"}
	}
	if u.Button(ui.Top(&top, row), button) {
		p.adding = !p.adding
	}
	ui.Top(&r, ui.Padding)
	u.Scroll("frames", r, len(tile.Animation)*row, func(list image.Rectangle) {
		for i, frame := range tile.Animation {
			line := ui.Top(&list, row).Inset(1)
			p.drawTile(frame.Tile, ui.Left(&line, line.Dy()))
			u.Label(ui.Left(&line, 60), fmt.Sprint(" tile ", frame.Tile.ID), ui.Dim, gfx.Left)
			if u.Button(ui.Right(&line, ui.Row), ui.Button{Name: fmt.Sprint("remove frame ", i+1), Icon: "cross", Flat: true, Hint: "Remove this frame"}) {
				u.Report(p.set(tile, slices.Delete(slices.Clone(tile.Animation), i, i+1)))
			}
			u.Label(ui.Right(&line, 22), " ms", ui.Dim, gfx.Left)
			u.Field(line, ui.Field{
				Name: fmt.Sprint("frame ", i+1), Value: fmt.Sprint(frame.Duration.Milliseconds()), Hint: "How long it shows, in thousandths of a second",
				Set: func(text string) error {
					ms, err := strconv.ParseUint(strings.TrimSpace(text), 10, 20)
					if err != nil || ms == 0 {
						return fmt.Errorf("%.40q is not a time; give a whole number of milliseconds, such as 150", text)
					}
					frames := slices.Clone(tile.Animation)
					frames[i].Duration = time.Duration(ms) * time.Millisecond
					return p.set(tile, frames)
				},
			})
		}
	})
}
