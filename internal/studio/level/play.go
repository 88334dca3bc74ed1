package level

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// PlayFromStart plays the room's level as it stands, saved or not.
func (e *Editor) PlayFromStart() { e.play(nil) }

// playFromCursor is PlayFromStart, but starts in this room at the cursor.
func (e *Editor) playFromCursor() { e.play(new(e.pane.camera.Cell(e.pane.cursor))) }

func (e *Editor) play(from *image.Point) {
	w := e.workspace
	game, err := w.Open(w.Files.Snapshot()) // afresh, since the prover shares the other
	var stage *sim.Stage
	if err == nil {
		var problems content.Problems
		_, stage, problems = stageOf(game, e.room.name, e.room.doc.Snapshot(), from)
		err = problems.Errors().Err()
	}
	if err == nil {
		err = w.Play(stage)
	}
	w.UI.Complain("The level cannot be played", err)
}

// stageOf makes the level that a map belongs to ready to play, with that map in place of its file. If from is not nil,
// play starts in that cell of it. The stage is nil if any of the problems is an error.
func stageOf(game *sim.Game, name string, m *tiled.Map, from *image.Point) (*content.Room, *sim.Stage, content.Problems) {
	var problems content.Problems
	edited, err := game.RoomOf(name, m)
	if problems.Add(err); edited == nil {
		return nil, nil, problems
	}
	level := game.LevelOf(name, edited)
	if level == "" {
		level = name
		problems.Add(edited.Warning("", "no level leads to this map, so it is tried as a level of its own; add an exit to it in another room, or make it a level"))
	}
	var start fix.Box
	if from != nil {
		cell := rooms.Spot{Room: edited, Cell: *from}.Clear(game).Cell
		start = content.CellBox(cell.X, cell.Y)
	}
	if from != nil && level == name {
		game.Flags.Start = nil
		moveStart(edited, game.Book.Player, start)
	}
	stage, err := game.Stage(level, edited)
	if problems.Add(err); stage != nil {
		problems.Add(stage.Warnings)
	}
	if problems.Err() != nil {
		return edited, nil, problems
	}
	if from != nil && level != name {
		stage = stage.StartingAt(stage.Room(name), start.Feet())
	}
	return edited, stage, problems
}

// moveStart moves or adds the player. Unlike --start, it keeps the object's properties and its place among the layers.
func moveStart(room *content.Room, class string, to fix.Box) {
	at := slices.IndexFunc(room.Objects, func(o content.Object) bool { return content.Normal(o.Class) == class })
	if at < 0 {
		at, room.Objects = len(room.Objects), append(room.Objects, content.Object{Class: class})
	}
	room.Objects[at].Box = to
}
