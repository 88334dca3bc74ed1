package parts

import "github.com/tickcade/tickcade/content"

// The names of the shared roles.
const (
	Solid      = "solid"
	OneWay     = "one-way"
	Ladder     = "ladder"
	Spike      = "spike"
	Lava       = "lava"
	Gem        = "gem"
	Brick      = "brick"
	Prize      = "prize"
	HeartBlock = "heart-block"

	Water     = "water"
	Ice       = "ice"
	Breakable = "breakable"
)

// Roles returns the roles that a map may have in any of the kit's genres, so that it has the same walls in each.
// What touching one does is for the genre to say.
func Roles() content.Roles {
	value := content.TileNumber{Name: "value", Default: 100, High: 1_000_000}
	item := content.TileChoice{Name: "item", Choices: []string{"gem", "mushroom", "heart"}}
	return content.Roles{
		{Name: Solid, Help: "Blocks from every side", Collision: content.BlocksAll},
		{Name: OneWay, Help: "Carries from above", Collision: content.BlocksAbove},
		{Name: Ladder, Help: "Is climbed", Top: OneWay},
		{Name: Spike, Help: "Hurts on touch", Harmful: true},
		{Name: Lava, Help: "Loses the level on touch", Harmful: true},
		{Name: Gem, Help: "Is taken on touch", Removable: true, Number: value},
		{Name: Brick, Help: "Blocks until it is broken", Collision: content.BlocksAll, Removable: true},
		{Name: Prize, Help: "Gives its item once, when bumped", Collision: content.BlocksAll, Removable: true, Leaves: Solid, Number: value, Choice: item},
		{Name: HeartBlock, Help: "Restores a heart at every bump", Collision: content.BlocksAll, Whole: true},
	}
}

// TerrainRoles returns the further roles of a genre whose hero swims, slides and has weapons. Ice is ground that blocks
// when it is seen from the side, and a passable floor when it is seen from above.
func TerrainRoles(ice content.Collision) content.Roles {
	burst := content.TileChoice{Name: "burst", Choices: []string{"rubble", "leaves"}, Cosmetic: true}
	return content.Roles{
		{Name: Water, Help: "Is swum in"},
		{Name: Ice, Help: "Is slippery", Collision: ice},
		{Name: Breakable, Help: "Blocks until a sword or a shot breaks it", Collision: content.BlocksAll, Removable: true, Choice: burst},
	}
}
