package sokoban

import "slices"

const (
	// never is the distance to where there is no way.
	never = 1 << 20
	// mostMatched is the largest cover whose cells are each matched with a block of their own.
	mostMatched = 7
)

// estimator guesses how many pushes are left, as if no block were in another's way.
type estimator struct {
	slides []bool      // where a block can be
	covers [][][]int32 // for each cell of each cover, the pushes to there from every cell
	isGoal []bool
	spare  bool    // some block may not be needed
	steps  []int32 // to what is to be reached, if nothing is to be covered
	least  []int32 // working memory, for each subset of a cover
	cost   int     // the work of one estimate
}

func newEstimator(p *Puzzle, slides, open, wanted []bool) estimator {
	e := estimator{slides: slides, isGoal: make([]bool, len(slides)), spare: p.Cover == nil, least: make([]int32, 1<<mostMatched), cost: 16}
	pushes := map[int][]int32{}
	for _, cover := range p.Cover {
		var fields [][]int32
		for _, goal := range cover {
			if pushes[goal] == nil {
				// A block is pulled back from the goal, which needs room for the player behind it.
				pushes[goal] = distances(p, []int{goal}, func(cell, step int) bool { return slides[cell] && open[cell+step] && open[cell+2*step] })
			}
			fields, e.isGoal[goal] = append(fields, pushes[goal]), true
		}
		e.covers, e.spare = append(e.covers, fields), e.spare || len(cover) < len(p.Blocks)
		e.cost += len(p.Blocks) * len(cover) << min(len(cover), mostMatched) / 32
	}
	if p.Cover == nil {
		var cells []int
		for cell := range wanted {
			if wanted[cell] && open[cell] {
				cells = append(cells, cell)
			}
		}
		e.steps = distances(p, cells, func(cell, step int) bool { return p.Cells[cell+step] != Wall })
	}
	return e
}

// distances counts the steps to every cell from the nearest of some.
func distances(p *Puzzle, queue []int, passes func(cell, step int) bool) []int32 {
	steps := slices.Repeat([]int32{never}, len(p.Cells))
	for _, cell := range queue {
		steps[cell] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range p.Steps() {
			if cell := queue[0]; passes(cell, step) && steps[cell+step] == never {
				steps[cell+step], queue = steps[cell]+1, append(queue, cell+step)
			}
		}
	}
	return steps
}

// estimate is at least never if no cover can be met. That rules out every dead cell, such as a corner.
func (e *estimator) estimate(blocks []int32, player int) int {
	if e.steps != nil {
		return int(e.steps[player])
	}
	least := never
	for _, cover := range e.covers {
		least = min(least, e.match(cover, blocks))
	}
	return least
}

// match returns the least pushes in all that give each cell of a cover a block.
func (e *estimator) match(cover [][]int32, blocks []int32) (sum int) {
	if len(cover) > mostMatched {
		return e.matchRoughly(cover, blocks)
	}
	least := e.least[:1<<len(cover)]
	for covered := range least {
		least[covered] = never
	}
	least[0] = 0
	for _, block := range blocks {
		for covered := len(least) - 2; covered >= 0; covered-- {
			if least[covered] >= never {
				continue
			}
			for i, pushes := range cover {
				if more := covered | 1<<i; more != covered {
					least[more] = min(least[more], least[covered]+pushes[block])
				}
			}
		}
	}
	return int(least[len(least)-1])
}

// matchRoughly lets cells share their nearest block, and blocks their nearest cell.
func (e *estimator) matchRoughly(cover [][]int32, blocks []int32) (sum int) {
	for _, pushes := range cover {
		nearest := int32(never)
		for _, block := range blocks {
			nearest = min(nearest, pushes[block])
		}
		sum += int(nearest)
	}
	for _, block := range blocks {
		nearest := int32(never)
		for _, pushes := range cover {
			nearest = min(nearest, pushes[block])
		}
		if !e.spare {
			sum += int(nearest)
		}
	}
	return sum
}
