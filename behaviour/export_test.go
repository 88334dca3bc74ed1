package behaviour

// Names lists the built-in words.
func Names() (verbs, conditions []string) {
	for _, word := range builtIn() {
		if word.verb != nil {
			verbs = append(verbs, word.name)
		} else {
			conditions = append(conditions, word.name)
		}
	}
	return verbs, conditions
}

// Of returns the Enemy that an actor embeds, or nil.
func Of(actor any) *Enemy {
	if whole, ok := actor.(interface{ enemy() *Enemy }); ok {
		return whole.enemy()
	}
	return nil
}
