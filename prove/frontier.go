package prove

// frontier is the nodes that wait to be expanded. Each region has a heap of its own, and the regions are in a heap by
// their best node and by how crowded they are, so a region that is tried in vain gives way to the others.
type frontier struct {
	tree     *tree
	crowding int64
	index    keyTable
	regions  []region
	queue    []queued
}

type region struct {
	top    int32 // the root of a skew heap, linked through the nodes
	tried  int32
	queued int32 // its place in the queue
}

type queued struct {
	priority int64
	region   int32
}

func (f *frontier) reset(crowding int32) {
	f.crowding, f.regions, f.queue = int64(crowding), f.regions[:0], f.queue[:0]
	f.index.reset()
}

func (f *frontier) push(regionKey uint64, at int32) {
	number, known := f.index.find(regionKey)
	if !known {
		*number = int32(len(f.regions))
		f.regions = append(f.regions, region{top: none, queued: none})
	}
	r := &f.regions[*number]
	if r.top = f.merge(r.top, at); r.top != at {
		return
	}
	if r.queued == none {
		r.queued = int32(len(f.queue))
		f.queue = append(f.queue, queued{})
	}
	f.rise(int(r.queued), queued{f.priority(r), *number})
}

// pop returns the next node to expand, or none.
func (f *frontier) pop() int32 {
	if len(f.queue) == 0 {
		return none
	}
	first := f.queue[0]
	r := &f.regions[first.region]
	at := r.top
	r.top = f.merge(f.tree.node(at).left, f.tree.node(at).right)
	r.tried++
	if r.top != none {
		f.sink(queued{f.priority(r), first.region})
		return at
	}
	last := f.queue[len(f.queue)-1]
	if r.queued, f.queue = none, f.queue[:len(f.queue)-1]; len(f.queue) > 0 {
		f.sink(last)
	}
	return at
}

func (f *frontier) priority(r *region) int64 {
	return f.tree.node(r.top).priority + f.crowding*int64(r.tried)
}

// merge joins two skew heaps.
func (f *frontier) merge(a, b int32) (root int32) {
	link := &root
	for a != none && b != none {
		if f.tree.node(b).priority < f.tree.node(a).priority {
			a, b = b, a
		}
		n := f.tree.node(a)
		*link, link = a, &n.left
		a, n.right = n.right, n.left
	}
	*link = max(a, b)
	return root
}

func (f *frontier) place(at int, entry queued) {
	f.queue[at], f.regions[entry.region].queued = entry, int32(at)
}

func (f *frontier) rise(at int, entry queued) {
	for ; at > 0 && entry.priority < f.queue[(at-1)/2].priority; at = (at - 1) / 2 {
		f.place(at, f.queue[(at-1)/2])
	}
	f.place(at, entry)
}

// sink puts an entry at the head of the queue and lets it down to its place.
func (f *frontier) sink(entry queued) {
	at := 0
	for child := 1; child < len(f.queue); child = 2*at + 1 {
		if child+1 < len(f.queue) && f.queue[child+1].priority < f.queue[child].priority {
			child++
		}
		if entry.priority <= f.queue[child].priority {
			break
		}
		f.place(at, f.queue[child])
		at = child
	}
	f.place(at, entry)
}
