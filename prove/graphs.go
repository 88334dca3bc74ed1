package prove

// queue gives back its values least rank first, and those of one rank in the order in which they came.
type queue[T any] struct {
	items []ranked[T]
	count int64
}

type ranked[T any] struct {
	rank, order int64
	value       T
}

func (a *ranked[T]) before(b *ranked[T]) bool {
	return a.rank < b.rank || a.rank == b.rank && a.order < b.order
}

func (q *queue[T]) empty() bool { return len(q.items) == 0 }

func (q *queue[T]) push(rank int64, value T) {
	q.count++
	q.items = append(q.items, ranked[T]{rank, q.count, value})
	for at := len(q.items) - 1; at > 0 && q.items[at].before(&q.items[(at-1)/2]); at = (at - 1) / 2 {
		q.items[at], q.items[(at-1)/2] = q.items[(at-1)/2], q.items[at]
	}
}

func (q *queue[T]) pop() (rank int64, value T) {
	first, last := q.items[0], len(q.items)-1
	q.items[0], q.items[last] = q.items[last], ranked[T]{}
	q.items = q.items[:last]
	for at, child := 0, 1; child < last; at, child = child, 2*child+1 {
		if child+1 < last && q.items[child+1].before(&q.items[child]) {
			child++
		}
		if !q.items[child].before(&q.items[at]) {
			break
		}
		q.items[at], q.items[child] = q.items[child], q.items[at]
	}
	return first.rank, first.value
}

// components splits the nodes from 0 to count-1 into sets in which each can reach every other, by Tarjan's method.
// A set comes after all those that it leads to. next returns a node's nth successor, which may be none, or false if
// there are no more.
func components(count int, next func(node, n int32) (int32, bool)) (sets [][]int32) {
	type call struct{ node, n, number int32 }
	const finished = 1<<31 - 1
	low := make([]int32, count) // 0 until visited
	var calls []call
	var open []int32
	visit := func(node int32) {
		open = append(open, node)
		low[node] = int32(len(open))
		calls = append(calls, call{node, 0, low[node]})
	}
	for root := range int32(count) {
		if low[root] == 0 {
			visit(root)
		}
		for len(calls) > 0 {
			c := &calls[len(calls)-1]
			to, more := next(c.node, c.n)
			if more && to != none && low[to] == 0 {
				visit(to)
				continue
			}
			if c.n++; more {
				if to != none {
					low[c.node] = min(low[c.node], low[to])
				}
				continue
			}
			if calls = calls[:len(calls)-1]; low[c.node] == c.number {
				set := append([]int32(nil), open[c.number-1:]...)
				for _, node := range set {
					low[node] = finished
				}
				sets, open = append(sets, set), open[:c.number-1]
			}
		}
	}
	return sets
}

func oneIf(truth bool) int {
	if truth {
		return 1
	}
	return 0
}

func mixText(key uint64, text string) uint64 {
	for i := range len(text) {
		key = Mix(key, int(text[i]))
	}
	return Mix(key, len(text))
}
