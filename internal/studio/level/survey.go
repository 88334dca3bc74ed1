package level

import (
	"image"
	"time"

	"github.com/tickcade/tickcade/internal/ui"
)

// surveyTimes is the budgets that a survey is given in turn, until one is enough.
var surveyTimes = [...]time.Duration{2 * time.Second, 15 * time.Second, time.Minute}

// surveyNote says, from a corner, that the survey is not whole.
func (fd *findings) surveyNote(corner image.Point) {
	v := verdict{"surveying", "looking for where the player can get to", ui.Dim}
	switch r := fd.prover.report; {
	case r.surveying:
	case r.survey != nil && r.survey.SurveyCutShort:
		v = verdict{"cut short", "more may be within reach than is marked", ui.Caution}
	default:
		return
	}
	fd.ui.Spot(v.word, fd.drawVerdict(v, corner), "The player can get to each green dot. T hides all this.")
}
