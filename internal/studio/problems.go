package studio

import (
	"fmt"
	"image"
	"path"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
)

// showProblems lists problems over the window. A click on one goes to its file.
func (s *Studio) showProblems(title string, problems content.Problems) {
	const width, mark, most = 480, 14, 200
	u, height := &s.ui, 0
	problems = problems[:min(len(problems), most)]
	lines := make([][]string, len(problems))
	for i, p := range problems {
		p.File, p.Warning = s.workspace.FileOf(p), false
		lines[i] = gfx.Wrap(nil, ui.Brief(p), width-mark-ui.ScrollBar)
		height += len(lines[i])*gfx.LineHeight + ui.Padding
	}
	u.SetPopup(func() {
		r := u.Sheet(image.Pt(width, min(height, 220)+24), title)
		buttons := ui.Bottom(&r, 18)
		if u.Button(ui.Right(&buttons, 56), ui.Button{Name: "choice Close", Label: "Close", Hint: "Close this list (Esc)"}) || u.In.Pressed(device.KeyEscape) {
			u.SetPopup(nil)
		}
		ui.Bottom(&r, 6)
		u.Scroll("problems of the game", r, height, func(list image.Rectangle) {
			for i, p := range problems {
				row := ui.Top(&list, len(lines[i])*gfx.LineHeight+ui.Padding)
				if u.Button(row, ui.Button{Name: fmt.Sprint("problem ", i+1), Flat: true, Hint: "Click to go there"}) {
					u.SetPopup(nil)
					s.goTo(p)
				}
				ui.Top(&row, 2)
				if margin := ui.Left(&row, mark); p.Warning {
					u.Label(ui.Top(&margin, gfx.LineHeight), "!", ui.Caution, gfx.Centre)
				} else {
					u.Label(ui.Top(&margin, gfx.LineHeight), "✗", ui.Danger, gfx.Centre)
				}
				for _, line := range lines[i] {
					u.Label(ui.Top(&row, gfx.LineHeight), line, ui.Ink, gfx.Left)
				}
			}
		})
	})
}

// goTo shows a problem's line in the Text tab, or else its file in the tab for its kind.
func (s *Studio) goTo(p content.Problem) {
	if file := s.workspace.FileOf(p); p.Line > 0 && path.Ext(file) == ".toml" || !s.tryToShow(file) {
		s.showText(p)
	}
}

func (s *Studio) showText(p content.Problem) {
	if file := s.workspace.FileOf(p); s.text.ShowLine(file, p.Line) {
		s.switchTo(s.tabs[len(s.tabs)-1])
	} else {
		s.ui.Report(fmt.Errorf("%s cannot be shown here", file))
	}
}
