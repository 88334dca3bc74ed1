package shell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
)

// story types out a text, a page at a time.
type story struct {
	*Shell
	name    string
	text    string // from the page that is showing
	summary string // under the last page
	pages   [][]string
	rows    int // of the longest page
	typed   int // bytes of the page
	then    func()
}

func storyWidth(u ui) int { return min(u.size.X-24, 300) }

func (s *Shell) tell(name, text, summary string, then func()) {
	s.show(&story{Shell: s, name: name, text: strings.TrimSpace(text), summary: summary, then: then}, name)
}

func (st *story) layOut() {
	lines := gfx.Wrap(nil, st.text, storyWidth(st.ui)-20)
	st.rows = min(len(lines), (st.ui.size.Y-76)/gfx.LineHeight)
	st.pages = slices.Collect(slices.Chunk(lines, st.rows))
}

func (st *story) turnPage() {
	for _, line := range st.pages[0] {
		_, st.text, _ = strings.Cut(st.text, line)
	}
	st.text, st.pages, st.typed = strings.TrimSpace(st.text), st.pages[1:], 0
}

func (s *Shell) showBriefing() {
	s.records.Briefed = true
	s.commit()
	if speech := s.game.Screens.Speech; speech != "" {
		s.music("")
		s.mixer.Stop()
		s.mixer.Play(content.Normal(speech))
	}
	s.tell("Briefing", s.game.Screens.Briefing, "", func() { s.mixer.Stop(); s.begin() })
}

func (s *Shell) showEnding(score int) {
	s.refresh()
	text, summary := s.game.Screens.Ending, fmt.Sprintf("Score %08d", score)
	if text == "" {
		text = "You have finished " + s.game.Title + ". Thank you for playing!"
	}
	if !s.style.Campaign {
		summary = s.totals()
	} else if s.beatHighScore(score) {
		summary = fmt.Sprintf("New high score! %08d", score)
	}
	s.music("ending")
	s.tell("The End", text, summary, s.showTitle)
}

// totals sums up the player's records in all levels.
func (s *Shell) totals() string {
	var marks, ticks, score int
	for _, name := range s.game.Levels() {
		level := s.records.Levels[name]
		marks, ticks, score = marks+len(level.Marks), ticks+level.Best.Ticks, score+level.Best.Score
	}
	total := fmt.Sprint("Total of best scores ", score)
	if s.style.Record.Least {
		total = "Total of best times " + clock(ticks)
	}
	if marks > 0 {
		total += fmt.Sprint("  •  Marks ", marks)
	}
	return total
}

func (st *story) length() (bytes int) {
	for _, line := range st.pages[0] {
		bytes += len(line)
	}
	return bytes
}

func (st *story) tick() {
	switch typing := st.typed < st.length(); {
	case st.nav.back, st.nav.onward() && !typing && len(st.pages) == 1:
		st.fadeTo(st.then)
	case !st.nav.onward():
		st.typed = min(st.typed+1, st.length())
	case typing:
		st.typed = st.length()
	default:
		st.turnPage()
	}
}

func (st *story) draw() {
	if last := st.current; last != nil && st.art.backdrop == nil {
		st.drawScenery(last.scene, last.run.World)
	} else {
		st.drawBackdrop()
	}
	u, height := st.ui, st.rows*gfx.LineHeight+22
	st.dim(50)
	box := u.centred((u.size.Y-height)/2+6, storyWidth(u), height)
	u.heading(st.name, box.Min.Y-headingRoom+2, 2)
	u.panel(box)
	left := st.typed
	for i, line := range st.pages[0] {
		shown := line
		for at := range line { // only ever between whole letters
			if at >= left {
				shown = line[:at]
				break
			}
		}
		u.text(shown, box.Min.X+10, box.Min.Y+9+i*gfx.LineHeight, colourText, gfx.Left)
		left -= len(line)
	}
	if left >= 0 {
		u.at(depthChosen).icon("cursor", st.age, box.Max.X-11, box.Max.Y-9)
		u.text(st.nav.label("Enter", "A", "Tap"), box.Max.X-19, box.Max.Y-12, colourDim, gfx.Right)
		if len(st.pages) == 1 {
			u.caption(st.summary, u.size.X/2, box.Max.Y+8, colourGold)
		}
	}
}
