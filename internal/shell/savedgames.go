package shell

import (
	"fmt"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/play"
	"github.com/tickcade/tickcade/sim"
)

// chooseGame continues one of some saved games, and asks which if there are several.
func (s *Shell) chooseGame(games []play.SavedGame, behind, back func()) {
	if len(games) == 1 {
		s.fadeTo(func() { s.continueGame(games[0]) })
		return
	}
	var items []item
	for _, g := range games {
		items = append(items, item{
			label:  fmt.Sprintf("%s • %s", s.ui.shortened(s.language.Phrase(content.SpelledOut(g.Progress.Room)), 120), timePlayed(g.Progress.Clock)),
			hint:   s.language.Format("{1}, saved {2}", s.ui.shortened(s.language.Phrase(content.SpelledOut(g.Level)), 100), g.When.Local().Format("2006-01-02 15:04")),
			choose: s.fading(func() { s.continueGame(g) }),
		})
	}
	s.newDialogue("Continue", "", behind, back, append(items, item{label: "Back", choose: back})...).open()
}

func timePlayed(ticks int) string {
	seconds := max(ticks, 0) / sim.TicksPerSecond
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

func (s *Shell) continueGame(g play.SavedGame) {
	sc, err := s.loadScene(s.session.LevelOf(g))
	if err != nil {
		s.report(err)
		s.showTitle()
		return
	}
	w := sc.stage.NewWorld(1, &g.Progress)
	card := func() { s.showCard(sc, w, true, func() { s.showTry(sc, s.session.Continue(sc.stage, g)) }) }
	words := "You go on from your checkpoint, with everything that you had."
	switch g.Fit(sc.stage) {
	case play.Unchanged:
		card()
		return
	case play.CheckpointGone:
		words = "Your checkpoint has gone from the maps. You go on from the start, with everything that you had."
	case play.LevelEdited:
	}
	const heading = "The game has changed"
	s.log(heading + ". " + words)
	s.use(sc.renderer.Canvas)
	s.newDialogue(heading, words, func() { s.drawScenery(sc, w) }, s.fading(s.showTitle), item{label: "Continue", choose: card}).open()
}

// askToDiscard calls start only if the player agrees to lose some saved games, and otherwise back.
func (s *Shell) askToDiscard(games []play.SavedGame, behind, start, back func()) {
	words := "Starting again discards your saved game."
	if len(games) > 1 {
		words = s.language.Format("Starting again discards your {1} saved games.", strconv.Itoa(len(games)))
	}
	s.newDialogue("Start again?", words, behind, back, item{label: "Cancel", choose: back},
		item{label: "Discard and start", choose: func() { s.session.Discard(games); start() }}).open()
}

// offerLevel enters a level, or first offers to continue a game that was saved in it. back is for doing neither.
func (s *Shell) offerLevel(level string, back func()) {
	s.session.Refresh()
	games := s.session.SavedGamesIn(level)
	if len(games) == 0 {
		s.enterLevel(level)
		return
	}
	var d *dialogue
	d = s.newDialogue("Saved game", "", s.drawBackdrop, back,
		item{label: "Continue", choose: func() { s.chooseGame(games, s.drawBackdrop, d.open) }},
		item{label: "Start again", choose: func() {
			s.askToDiscard(games, s.drawBackdrop, s.fading(func() { s.enterLevel(level) }), d.open)
		}},
		item{label: "Back", choose: back})
	d.open()
}
