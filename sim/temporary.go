package sim

// A variable can be set for just a while: for some ticks, or for as long as an actor is there. A checkpoint keeps
// neither, since the try that begins at it has no such timer or actor to undo it.

// Adder is a Behaviour that has added 1 to a variable for only as long as it is in the world, as a pressed plate has.
type Adder interface {
	// Adds names that variable, or is "". The world takes the 1 away when the actor goes, or its room is left.
	Adds(w *World) string
}

func (w *World) addedBy(a *Actor) string {
	if adder, ok := Is[Adder](w, a); ok {
		return adder.Adds(w)
	}
	return ""
}

func (w *World) withdraw(a *Actor) {
	if name := w.addedBy(a); name != "" {
		w.SetVariable(name, w.Variable(name)-1)
	}
}

// ResetAfter makes a variable 0 after some ticks of the Clock, in whatever room the player is then. Setting it to 0
// sooner stops the timer.
func (w *World) ResetAfter(name string, ticks int) {
	if number, known := w.Stage.variables.number[name]; known && w.variable(number) != 0 {
		due := w.head.clock + int32(max(ticks, 1))
		if w.setLasting(w.Stage.keys.timers+number, uint32(due)); w.head.timerDue == 0 || due < w.head.timerDue {
			w.head.timerDue = due
		}
	}
}

// TicksUntilReset returns how long a variable's timer has left, or 0 if it has none.
func (w *World) TicksUntilReset(name string) int {
	if number, known := w.Stage.variables.number[name]; known && w.head.timerDue != 0 {
		return max(int(w.lasting.get(w.Stage.keys.timers+number))-w.Clock(), 0)
	}
	return 0
}

// NextReset returns how long it is until a timer may next run out, or 0 if none is running.
func (w *World) NextReset() int { return max(int(w.head.timerDue-w.head.clock), 0) }

func (w *World) runTimers() {
	w.head.timerDue = 0
	for number, name := range w.Stage.variables.names {
		switch due := int32(w.lasting.get(w.Stage.keys.timers + uint32(number))); {
		case due == 0:
		case due <= w.head.clock:
			w.SetVariable(name, 0)
		case w.head.timerDue == 0 || due < w.head.timerDue:
			w.head.timerDue = due
		}
	}
}

// settledVariables returns the values that the variables have once all that is temporary has ended.
func (w *World) settledVariables() []int {
	table := &w.Stage.variables
	values := make([]int, len(table.names))
	for number, name := range table.names {
		if w.TicksUntilReset(name) == 0 {
			values[number] = w.variable(uint32(number))
		}
	}
	for a := range w.Actors() {
		if number, known := table.number[w.addedBy(a)]; known {
			values[number]--
		}
	}
	return values
}
