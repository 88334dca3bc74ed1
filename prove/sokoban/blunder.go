package sokoban

// Blunder returns a few pushes after which the puzzle cannot be solved, and the player cannot walk to any of some ways
// out. It looks only at arrangements that have two blocks as none had before, and gives up as Solve does.
func (p *Puzzle) Blunder(waysOut []int, budget int) (pushes []Push, found bool) {
	s := newSolver(&Puzzle{Width: p.Width, Cells: p.Cells, Player: p.Player, Blocks: p.Blocks, Gates: p.Gates, Reach: waysOut})
	s.states = []state{{parent: -1, from: int32(p.Player)}}
	pairs := map[uint64]bool{}
	for at := 0; at < len(s.states) && s.work < budget; at++ {
		now, blocks := s.states[at], s.blocks[at*len(p.Blocks):][:len(p.Blocks)]
		s.place(blocks, true)
		if _, free := s.flood(int(now.from)); !free && at > 0 {
			after := *p
			after.Player, after.Blocks = int(now.from), nil
			for _, block := range blocks {
				after.Blocks = append(after.Blocks, int(block))
			}
			_, work, solved := after.Solve(budget - s.work)
			if s.work += work; !solved && s.work < budget {
				return s.plan(int32(at)), true
			}
		}
		for i, block := range blocks {
			for _, step := range s.Steps() {
				from, to := int(block), int(block)+step
				if s.canPush(from, step) && isNovel(pairs, from, to, blocks) {
					s.states, s.blocks = append(s.states, state{parent: int32(at), from: block, to: int32(to)}), append(s.blocks, blocks...)
					s.blocks[len(s.blocks)-len(blocks)+i] = int32(to)
				}
			}
		}
		s.place(blocks, false)
	}
	return nil, false
}

// isNovel notes a push together with each of the other blocks, and reports whether any such pair is new.
func isNovel(pairs map[uint64]bool, from, to int, blocks []int32) (novel bool) {
	for _, block := range blocks {
		pair := hashOf(to, 0) + hashOf(int(block), 1+oneIf(int(block) == from))
		novel, pairs[pair] = novel || !pairs[pair], true
	}
	return novel
}

func oneIf(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
