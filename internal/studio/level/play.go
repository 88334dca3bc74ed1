package level

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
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
	if from != nil && level == name {
		game.Flags.Start = nil
		moveStart(edited, game.Book.Player, openCell(edited, *from))
	}
	stage, err := game.Stage(level, edited)
	if problems.Add(err); stage != nil {
		problems.Add(stage.Warnings)
	}
	if problems.Err() != nil {
		return edited, nil, problems
	}
	if from != nil && level != name {
		stage = stage.StartingAt(stage.Room(name), openCell(edited, *from).Feet())
	}
	return edited, stage, problems
}

// openCell returns the room's nearest cell to one, or the first above that which is not blocked.
func openCell(room *content.Room, cell image.Point) fix.Box {
	bounds := room.Map.Bounds
	cell = image.Pt(min(max(cell.X, bounds.Min.X), bounds.Max.X-1), min(max(cell.Y, bounds.Min.Y), bounds.Max.Y-1))
	for cell.Y > bounds.Min.Y && room.Grid.At(cell.X, cell.Y)&(content.CellFull|content.CellShaped) != 0 {
		cell.Y--
	}
	return content.CellBox(cell.X, cell.Y)
}

// moveStart moves or adds the player. Unlike --start, it keeps the object's properties and its place among the layers.
func moveStart(room *content.Room, class string, to fix.Box) {
	at := slices.IndexFunc(room.Objects, func(o content.Object) bool { return content.Normal(o.Class) == class })
	if at < 0 {
		at, room.Objects = len(room.Objects), append(room.Objects, content.Object{Class: class})
	}
	room.Objects[at].Box = to
}
