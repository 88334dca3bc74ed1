package route

// bucketQueue is a priority queue for costs that only grow, and never by more than its number of buckets at once.
type bucketQueue struct {
	heads   [4096]int32 // for each cost, one more than the index of its last entry
	entries []queueEntry
	now     cost
	waiting int
}

type queueEntry struct{ state, previous int32 }

func (q *bucketQueue) reset() {
	if q.waiting > 0 {
		clear(q.heads[:])
	}
	q.entries, q.now, q.waiting = q.entries[:0], 0, 0
}

func (q *bucketQueue) push(state int32, total cost) {
	head := &q.heads[int(total)%len(q.heads)]
	q.entries = append(q.entries, queueEntry{state, *head})
	*head = int32(len(q.entries))
	q.waiting++
}

// popBefore takes the cheapest entry, if it costs less than limit.
func (q *bucketQueue) popBefore(limit cost) (state int32, total cost, ok bool) {
	for ; q.waiting > 0 && q.now < limit; q.now++ {
		if head := &q.heads[int(q.now)%len(q.heads)]; *head != 0 {
			entry := q.entries[*head-1]
			*head = entry.previous
			q.waiting--
			return entry.state, q.now, true
		}
	}
	return 0, 0, false
}
