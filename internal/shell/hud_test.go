package shell

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func TestTheScreensLeaveOutWhatTheHUDDoes(t *testing.T) {
	for leftOut, want := range map[string]string{
		"":                  "Score Time Best, 1 marks; Total Marks",
		"score":             "Time Best, 1 marks; Total Marks",
		"clock":             "Score, 1 marks; Marks",
		"marks":             "Score Time Best, 0 marks; Total",
		"score clock":       ", 1 marks; Marks",
		"score clock marks": ", 0 marks; ",
	} {
		files, p, shot := smallFiles(), newPlayer(t), "without-"+strings.ReplaceAll(leftOut, " ", "-")
		for name := range strings.FieldsSeq(leftOut) {
			files["game.toml"].Data = fmt.Appendf(files["game.toml"].Data, "hud.%s = false\n", name)
		}
		s := p.start(must(openFiles(files)), Config{})
		p.wait(fadeTicks)
		p.choose("Play")
		p.reach("Choose a level")
		p.press(device.KeyEnter)
		p.reach("Get ready")
		marks := len(s.screen.(*card).marks)
		p.reach(s.screen.(*card).scene.title())
		p.act("right+run*200")
		p.reach("Level clear!")
		p.wait(60)
		p.look(shot + "-results")

		var labels, totals []string
		shown := s.screen.(*results)
		for _, figure := range shown.figures {
			labels = append(labels, figure[0])
		}
		for _, word := range [...]string{"Total", "Marks"} {
			if strings.Contains(s.totals(), word) {
				totals = append(totals, word)
			}
		}
		got := fmt.Sprintf("%s, %d marks; %s", strings.Join(labels, " "), len(shown.marks), strings.Join(totals, " "))
		if got != want || marks != len(shown.marks) {
			t.Errorf("without %q the screens show %q, and the card %d marks; want %q", leftOut, got, marks, want)
		}
		if saved := p.saved("small").Levels["a"]; len(saved.Marks) != 1 || saved.Best.Measure == 0 {
			t.Errorf("without %q the save has %+v", leftOut, saved)
		}
		p.choose("Choose a level")
		p.reach("Choose a level")
		p.wait(20)
		p.look(shot + "-levels")
	}
}
