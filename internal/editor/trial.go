package editor

import (
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/shell"
)

// play plays the level as it stands, saved or not: from its start, or from a cell.
func (e *Editor) play(from *image.Point) {
	const title = "The level cannot be played"
	game, err := e.options.Open() // afresh, for the latest sprites and tables
	if e.complain(title, err) {
		return
	}
	var adjust func(*content.Room)
	if from != nil {
		game.Flags.Start = nil
		adjust = func(level *content.Room) { startAt(level, game.Book.Player, *from) }
	}
	_, stage, problems := stageOf(game, e.level, e.doc.Snapshot(), adjust)
	if e.complain(title, problems.Errors().Err()) {
		return
	}
	e.mixer.Reload(game.Game)
	e.trial, err = shell.NewTrial(stage, e.mixer, shell.Config{Seed: &e.options.Seed})
	if !e.complain(title, err) && e.prover.reports != nil {
		e.prover.stop() // the player needs the processor more
	}
}

// startAt moves the player to a cell, or to the first one above it that is not blocked. Unlike --start, it keeps the
// object's properties and its place among the layers.
func startAt(level *content.Room, class string, cell image.Point) {
	bounds := level.Map.Bounds
	cell = image.Pt(min(max(cell.X, bounds.Min.X), bounds.Max.X-1), min(max(cell.Y, bounds.Min.Y), bounds.Max.Y-1))
	for cell.Y > bounds.Min.Y && level.Grid.At(cell.X, cell.Y)&(content.CellFull|content.CellShaped) != 0 {
		cell.Y--
	}
	at := slices.IndexFunc(level.Objects, func(o content.Object) bool { return content.Normal(o.Class) == class })
	if at < 0 {
		at, level.Objects = len(level.Objects), append(level.Objects, content.Object{Class: class})
	}
	level.Objects[at].Box = content.CellBox(cell.X, cell.Y)
}

func (e *Editor) continueTrial(in *device.State) {
	var err error
	defer func() {
		if fault := recover(); fault != nil { // as in examine
			err = fmt.Errorf("the game's code failed: %v", fault)
		}
		if e.complain("Play has stopped", err) || e.trial.Window().Quit {
			e.endTrial()
		}
	}()
	err = e.trial.Tick(in)
}

func (e *Editor) endTrial() {
	if e.trial != nil {
		e.report(e.trial.Close())
		e.trial, e.active = nil, e.ticks
	}
}
