package prove

import "github.com/tickcade/tickcade/replay"

// plan is how one round of the search weighs things. A state's priority, in sixteenths of a tick, is
//
//	16 × its time + greed × its estimate + crowding × the states already tried in its region.
type plan struct {
	fineness int
	greed    int32
	crowding int32
	most     int // states to keep before giving the round up
	// patience, if set, is how many states to keep without getting nearer the goal before giving the round up.
	patience int
	// exactTime counts waiting in full, and goes on again from a state that is reached sooner than before.
	exactTime bool
	// along, if set, is a route from every point of which the round sets out, as if no time had passed.
	along replay.Script
}

const (
	// mostStates keeps one search to about 90 MiB.
	mostStates = 1 << 20
	// lastDryRound is the round after which running dry ends the search.
	lastDryRound = 5
	// waitCost is the most that a wait counts for while any win will do.
	waitCost = 1
	// sameTime is how many ticks count as one moment when waits are compared.
	sameTime = 4
	// firstPatience is how many states a round may keep without getting nearer, before any round has failed.
	firstPatience = 6000
	// finenesses is how many a patient search takes in turn, and patientRounds how many failures end its patience.
	finenesses    = 3
	patientRounds = 4 * finenesses
	// headway is the fall in the estimate that shows that a round has got past what stopped the one before.
	headway = 30
)

func firstWinPlan(round int) plan {
	if round == 0 {
		return plan{greed: 48, crowding: 96, most: mostStates / 4}
	}
	return plan{fineness: round, greed: 48, crowding: 96 >> (round / 2 % 4), most: mostStates / 2 << min(round-1, 1)}
}

// fasterWinPlan widens the search round by round: with little greed, crowding makes it a beam in each region.
func fasterWinPlan(round int) plan {
	return plan{
		fineness: round%2 + round/8%2, greed: 24 - int32(round/2%4)*2 - int32(round/16%3), crowding: 64 >> min(round/2, 4),
		most: mostStates, exactTime: true,
	}
}

// findWin runs rounds until one wins. A round that stops getting nearer gives way to one that sets out from every
// point of the nearest route so far. Those take a few finenesses in turn, with more patience each time round, so that
// the effort goes where the level is hard.
// It gives up when a round of the fineness lastDry, or a finer one, runs dry.
func (s *search) findWin(lastDry int) {
	coarsest := 0 // that has not run dry
	for failures := 0; !s.roundsOver(); failures++ {
		p, before := firstWinPlan(coarsest+failures%finenesses), s.leastEstimate
		if p.patience, p.along = firstPatience<<min(failures/finenesses*2, 8), s.closest; s.quest != nil {
			p.patience = min(p.patience, s.quest.patience/4) // so that it gets to a finer round
		}
		if failures >= patientRounds {
			// Patience has done what it can, so try ever finer, and afresh now and then.
			if p = firstWinPlan(coarsest + failures - patientRounds); failures%2 == 1 {
				p.along = s.closest
			}
		}
		switch ranDry := s.explore(p); {
		case ranDry && p.fineness >= lastDry:
			return
		case ranDry:
			coarsest, failures = p.fineness+1, failures-failures%finenesses-1
		case s.leastEstimate <= before-headway:
			failures = -1
		}
	}
}

func (s *search) roundsOver() bool {
	if q := s.quest; q != nil {
		return q.found || s.reached > q.giveUpAt || s.stopped != ""
	}
	return s.best.Steps != nil || s.stopped != ""
}
