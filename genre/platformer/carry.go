package platformer

import (
	"fmt"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Carry implements sim.Rules. A win carries hearts, size and score to the next level. A loss keeps the score that
// was brought in, and after a checkpoint carries that place, the clock, the diamond, and the gems taken, which do not come back.
func (r *rules) Carry(w *sim.World) sim.Carry {
	hero := heroOrNobody(w)
	if w.Outcome() == sim.Won {
		return sim.Carry{"hearts": int(hero.Hearts), "big": oneIf(hero.Big), "score": w.Score()}
	}
	carry := sim.Carry{}
	if hero.brought > 0 {
		carry["score"] = int(hero.brought)
	}
	checkpoint := r.stage.Find(hero.checkpoint)
	if checkpoint == nil {
		return carry
	}
	carry["checkpoint"], carry["clock"], carry["diamond"] = checkpoint.Object.ID, int(hero.clock), oneIf(hero.Diamond)
	r.eachGemTile(func(col, row int) {
		if w.Grid.Stack(w.Grid.At(col, row)).Roles&content.Gem == 0 {
			carry[gemEntry(col, row)] = 1
		}
	})
	return carry
}

func (r *rules) unpack(w *sim.World, hero *Hero, carry sim.Carry) {
	hero.Hearts, hero.Big, hero.Diamond = r.hearts, carry["big"] != 0, carry["diamond"] != 0
	hero.brought = int32(w.Score())
	if hearts := carry["hearts"]; hearts > 0 {
		hero.Hearts = int8(min(hearts, int(r.hearts)))
	}
	id, returning := carry["checkpoint"]
	if !returning {
		return
	}
	hero.clock = int32(min(max(carry["clock"], 0), 1<<30))
	for checkpoint, object := range sim.PlacedAs[Checkpoint](r.stage) {
		moved, survey := hero.Actor, physics.SurveyOf(r.stage.Level)
		if moved.SetFeet(checkpoint.Feet()); object.ID == id && survey.Settle(&moved) {
			hero.Pos, hero.checkpoint = moved.Pos, checkpoint.Ref()
		}
	}
	r.eachGemTile(func(col, row int) {
		if carry[gemEntry(col, row)] != 0 {
			hero.takeGemTile(w, col, row)
		}
	})
}

func (r *rules) eachGemTile(visit func(col, row int)) {
	grid := &r.stage.Level.Grid
	for i, cell := range grid.Cells {
		if cell&content.CellTouch != 0 && grid.Stack(cell).Roles&content.Gem != 0 && grid.IsHome(i, content.Gem) {
			visit(grid.Col+i%grid.Cols, grid.Row+i/grid.Cols)
		}
	}
}

func gemEntry(col, row int) string { return fmt.Sprintf("gem:%d,%d", col, row) }

func oneIf(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
