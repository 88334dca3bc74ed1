package level

import (
	"image"
	"slices"
	"time"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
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

// drawSurvey marks where the player got to. Only a survey that ran to its end may also mark where they did not.
func drawSurvey(p gfx.Painter, room *sim.Room, survey prove.Result) {
	if survey.SurveyCutShort {
		survey.Targets = slices.DeleteFunc(slices.Clone(survey.Targets), func(t prove.Surveyed) bool { return !t.Touched && !t.OutOfReach })
	}
	if survey.SurveyCutShort || room.Stage.Game.Book.FromAbove { // from above, the top of a wall is no ground
		for _, feet := range survey.Ground {
			if feet.Room == room {
				p.Pen.Fill(image.Rect(-1, -1, 2, 2).Add(p.Point(feet.At)), chart.Colour(prove.Beatable))
			}
		}
	} else {
		chart.DrawGround(p, room, survey)
	}
	chart.DrawTargets(p, room, survey)
}
