// Package sokoban plans pushes of blocks on a grid, for the guide of a genre that is seen from above.
//
// It searches over pushes alone: all the places that the player can walk to between two pushes are one state. The plan
// is only advice. A guide steers along it, and the prover plays it by the real rules.
package sokoban

import (
	"container/heap"
	"slices"

	"github.com/tickcade/tickcade/internal/pace"
)

// Cell is what a cell lets through.
type Cell uint8

// The cells. Those from LedgeLeft on are hopped over in one direction, and stop blocks.
const (
	Wall Cell = iota
	Floor
	NoBlocks // only the player can enter it
	LedgeLeft
	LedgeRight
	LedgeUp
	LedgeDown
)

// Puzzle is a room. A cell is given by its place in Cells, which go across and then down, and has walls all round.
type Puzzle struct {
	Width  int
	Cells  []Cell
	Player int
	Blocks []int
	Gates  []Gate
	// Cover and Reach are what is wanted: blocks on the cells of a Cover, and then the player in one cell of Reach or
	// beside one that is a wall. Either may be nil.
	Cover Covers
	Reach []int
}

// Covers is some sets of cells. It is met when every cell of one of them has a block.
type Covers [][]int

// Gate is cells that the player can enter only while a Covers is met. Blocks never do.
type Gate struct {
	Cells []int
	Open  Covers
}

// Push moves the block in one cell to the next.
type Push struct{ From, To int }

// Steps returns what is added to a cell to go left, right, up and down.
func (p *Puzzle) Steps() [4]int { return [4]int{-1, 1, -p.Width, p.Width} }

// Next returns where a step in one of the four directions takes the player: over any ledges that go that way.
func (p *Puzzle) Next(cell, direction int) int {
	step := p.Steps()[direction]
	for cell += step; p.Cells[cell] == LedgeLeft+Cell(direction); {
		cell += step
	}
	return cell
}

// greed is how many pushes that have been made count as much as one that is left. Any plan will do, so it is high.
const greed = 4

// state is the blocks and the player just after a push.
type state struct {
	parent     int32
	from, to   int32
	pushes     int32
	blocksHash uint64
}

type solver struct {
	*Puzzle
	estimator
	states []state
	blocks []int32 // of each state in turn
	queue  queue

	open     []bool // for the player, with the blocks of the state in hand
	hasBlock []bool
	wanted   []bool
	reached  []int32 // the number of the last flood that got there
	floods   int32
	region   []int
	work     int
}

// Solve returns pushes that solve the puzzle. It gives up once it has done about so much work, which is counted in
// cells looked at, and returns how much it did.
func (p *Puzzle) Solve(budget int) (pushes []Push, work int, solved bool) {
	s := newSolver(p)
	queued, expanded := map[uint64]bool{}, map[uint64]bool{}
	for len(s.queue) > 0 && s.work < budget {
		pace.Yield()
		at := int32(heap.Pop(&s.queue).(uint64))
		now, blocks := s.states[at], s.blocks[int(at)*len(p.Blocks):][:len(p.Blocks)]
		s.place(blocks, true)
		if regionHash, arrived := s.flood(int(now.from)); !expanded[now.blocksHash+regionHash] {
			if expanded[now.blocksHash+regionHash] = true; (arrived || p.Reach == nil) && (p.Cover == nil || s.met(p.Cover)) {
				return s.plan(at), s.work, true
			}
			s.expand(at, blocks, queued)
		}
		s.place(blocks, false)
	}
	return nil, s.work, false
}

func newSolver(p *Puzzle) *solver {
	size := len(p.Cells)
	s := &solver{Puzzle: p, open: make([]bool, size), hasBlock: make([]bool, size), wanted: make([]bool, size), reached: make([]int32, size), work: size}
	for i, cell := range p.Cells {
		s.open[i] = cell == Floor || cell == NoBlocks
	}
	slides := make([]bool, size)
	for i, cell := range p.Cells {
		slides[i] = cell == Floor
	}
	for _, gate := range p.Gates {
		for _, cell := range gate.Cells {
			slides[cell] = false
		}
	}
	for _, cell := range p.Reach {
		s.wanted[cell] = true
		for _, step := range p.Steps() {
			if beside := cell + step; p.Cells[cell] == Wall && beside >= 0 && beside < size {
				s.wanted[beside] = true
			}
		}
	}
	s.estimator = newEstimator(p, slides, s.open, s.wanted)
	first := state{parent: -1, from: int32(p.Player)}
	for _, block := range p.Blocks {
		s.blocks, first.blocksHash = append(s.blocks, int32(block)), first.blocksHash+hashOf(block, 0)
	}
	if s.estimate(s.blocks, p.Player) < never {
		s.states, s.queue = []state{first}, queue{0}
	}
	return s
}

func (s *solver) place(blocks []int32, there bool) {
	for _, block := range blocks {
		s.hasBlock[block] = there
	}
}

func (s *solver) met(covers Covers) bool {
	return slices.ContainsFunc(covers, func(cells []int) bool {
		return !slices.ContainsFunc(cells, func(cell int) bool { return !s.hasBlock[cell] })
	})
}

// flood finds where the player can walk. It returns a hash of that, and whether any of it is wanted.
func (s *solver) flood(from int) (hash uint64, arrived bool) {
	for _, gate := range s.Gates {
		open := s.met(gate.Open)
		for _, cell := range gate.Cells {
			s.open[cell] = open && s.Cells[cell] != Wall
		}
	}
	s.floods++
	s.region, s.reached[from] = append(s.region[:0], from), s.floods
	for i := 0; i < len(s.region); i++ {
		cell := s.region[i]
		hash, arrived = hash+hashOf(cell, 1), arrived || s.wanted[cell]
		for direction, step := range s.Steps() {
			next := cell + step
			if s.Cells[next] >= LedgeLeft {
				next = s.Next(cell, direction)
			}
			if s.open[next] && !s.hasBlock[next] && s.reached[next] != s.floods {
				s.region, s.reached[next] = append(s.region, next), s.floods
			}
		}
	}
	s.work += len(s.region)
	return hash, arrived
}

func (s *solver) expand(at int32, blocks []int32, queued map[uint64]bool) {
	now := s.states[at]
	for i, block := range blocks {
		for _, step := range s.Steps() {
			from, to := int(block), int(block)+step
			if !s.canPush(from, step) {
				continue
			}
			hash := now.blocksHash - hashOf(from, 0) + hashOf(to, 0)
			if queued[hash+hashOf(from, 2)] || s.freezes(from, to) {
				continue
			}
			queued[hash+hashOf(from, 2)] = true
			end := len(s.blocks)
			s.blocks = append(s.blocks, blocks...)
			s.blocks[end+i] = int32(to)
			s.work += s.cost
			if left := s.estimate(s.blocks[end:], from); left < never {
				heap.Push(&s.queue, uint64(int(now.pushes)+1+greed*left)<<32|uint64(len(s.states)))
				s.states = append(s.states, state{at, block, int32(to), now.pushes + 1, hash})
			} else {
				s.blocks = s.blocks[:end]
			}
		}
	}
}

func (s *solver) canPush(block, step int) bool {
	return s.reached[block-step] == s.floods && s.slides[block+step] && !s.hasBlock[block+step]
}

// freezes reports whether a push makes a square of four blocks and walls, in which a block that is needed is useless.
func (s *solver) freezes(from, to int) bool {
	if s.spare {
		return false
	}
	for _, corner := range [...]int{to, to - 1, to - s.Width, to - s.Width - 1} {
		full, useless := true, false
		for _, cell := range [...]int{corner, corner + 1, corner + s.Width, corner + s.Width + 1} {
			block := cell == to || cell != from && s.hasBlock[cell]
			full, useless = full && (block || s.Cells[cell] == Wall), useless || block && !s.isGoal[cell]
		}
		if full && useless {
			return true
		}
	}
	return false
}

func (s *solver) plan(at int32) (pushes []Push) {
	for ; s.states[at].parent >= 0; at = s.states[at].parent {
		pushes = append(pushes, Push{int(s.states[at].from), int(s.states[at].to)})
	}
	slices.Reverse(pushes)
	return pushes
}

// hashOf is SplitMix64's output function, of a cell and what it is counted as.
func hashOf(cell, as int) uint64 {
	n := uint64(4*cell+as+1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// queue is a heap of priorities, each above the number of its state.
type queue []uint64

func (q queue) Len() int           { return len(q) }
func (q queue) Less(a, b int) bool { return q[a] < q[b] }
func (q queue) Swap(a, b int)      { q[a], q[b] = q[b], q[a] }
func (q *queue) Push(n any)        { *q = append(*q, n.(uint64)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
