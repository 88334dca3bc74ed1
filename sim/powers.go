package sim

// Powers is all that a kind of actor, or a word of a table, can do to the player's chances besides harming them. The
// prover heads for what has powers, and calls a level unbeatable only if it has allowed for them all.
//
// The zero Powers declares nothing, and so stands for Anything.
type Powers uint16

// The powers.
const (
	Passive       Powers = 1 << iota // declared, with none of those below
	Supports                         // it can be stood on or bounced off
	MovesPlayer                      // it can throw, carry or push the player
	Travels                          // it can call World.Go
	Saves                            // it can call World.SaveAt
	Wins                             // it can win the level
	SetsVariables                    // as its kind's Variables and its properties say
	ChangesTiles                     // it can set or remove them
	Spawns                           // it can add the actors that its kind's Spawns lists

	Anything = ^Powers(0)
)

// Declared returns p, or Anything if p is zero.
func (p Powers) Declared() Powers {
	if p == 0 {
		return Anything
	}
	return p
}

// Within reports whether p is declared, and has no powers but those allowed.
func (p Powers) Within(allowed Powers) bool { return p.Declared()&^(allowed|Passive) == 0 }

// May reports whether p has any of some powers, or does not say.
func (p Powers) May(some Powers) bool { return p.Declared()&some != 0 }
