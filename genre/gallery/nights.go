package gallery

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

const (
	mostNights  = 999
	mostOfBreed = 32  // in one design
	mostCrowd   = 256 // of all breeds in one night, whatever its wave
	mostPace    = 8 * fix.One
)

// campaign is nights.toml.
type campaign struct {
	nights  int
	designs []design
	// Each wave adds early to the one before, until late takes over.
	early, late growth
	earlyWaves  int    // the first included
	lateDigest  string // late's part of the file's digest
}

// growth is what one wave adds.
type growth struct {
	creatures, life []fix.Num // for each breed
	speed, length   fix.Num
	hunger          fix.Num // added to the rate of biting by each of its nights
}

// design is one [[night]] table, which is played once in each wave.
type design struct {
	title, music string
	sky          *content.Animation
	counts       []int // for each breed
	speed        fix.Num
	moonSpeed    fix.Num // units a second
}

// night is a design as it is played in one wave.
type night struct {
	*design
	number  int
	crowd   []int    // for each breed
	life    []int32  // for each breed
	pace    fix.Num  // the game's speed
	hunger  fix.Num  // the rate of biting
	heading fix.Sign // of the scenery and the moon
	ticks   int      // that the moon takes
}

func (r *reader) campaign(top *content.Value, breeds []breed) campaign {
	late := top.Get("late-wave")
	c := campaign{
		early: readGrowth(top.Get("wave"), top.Get("hunger"), breeds), late: readGrowth(late, late.Get("hunger"), breeds),
		earlyWaves: mostNights,
	}
	if late.IsTable() {
		c.earlyWaves = late.Get("from").Required().Int(mostNights, 2, mostNights) - 1
		c.lateDigest = fmt.Sprintf("%q=(%s)", late.Key, late)
	}

	sky, err := r.game.Sprite("sky")
	r.problems.Add(err)
	for _, v := range top.Get("night").Items() {
		if !v.IsTable() {
			v.Errorf("a night must be a table; start each with the heading [[night]]")
			v.Skip()
			continue
		}
		d := design{
			title: r.game.ShownText(v.Get("title"), ""), music: named(v.Get("music"), "theme", "tune", r.tunes), sky: animation(v.Get("sky"), sky),
			speed:     v.Get("speed").Num(fix.One, fix.One/4, 4*fix.One),
			moonSpeed: v.Get("moon-speed").Num(12*fix.One, fix.One, 240*fix.One),
		}
		for _, b := range breeds {
			d.counts = append(d.counts, b.everyNight)
		}
		eachBreed(v.Get("creatures").Required(), breeds, func(i int, count *content.Value) { d.counts[i] = count.Int(0, 0, mostOfBreed) })
		c.designs = append(c.designs, d)
	}
	count := top.Get("nights")
	c.nights = count.Int(min(len(c.designs), mostNights), 1, mostNights)
	if c.designs == nil {
		top.Errorf("there are no nights; add one under the heading [[night]]")
	} else if crowd := c.largestCrowd(); crowd > mostCrowd {
		count.Errorf("one night would have %d creatures, past the limit of %d; have fewer creatures or fewer waves", crowd, mostCrowd)
	}
	return c
}

func readGrowth(wave, hunger *content.Value, breeds []breed) growth {
	g := growth{
		creatures: make([]fix.Num, len(breeds)), life: make([]fix.Num, len(breeds)), hunger: hunger.Num(0, 0, fix.One),
		speed: wave.Get("speed").Num(0, 0, fix.One), length: wave.Get("length").Num(0, 0, fix.One),
	}
	eachBreed(wave.Get("creatures"), breeds, func(i int, v *content.Value) { g.creatures[i] = v.Num(0, 0, mostOfBreed*fix.One) })
	eachBreed(wave.Get("life"), breeds, func(i int, v *content.Value) { g.life[i] = v.Num(0, 0, 100*fix.One) })
	return g
}

// eachBreed visits a table whose keys are creatures' names.
func eachBreed(table *content.Value, breeds []breed, visit func(breed int, v *content.Value)) {
	names := make([]string, len(breeds))
	for i, b := range breeds {
		names[i] = b.name
	}
	seen := make([]bool, len(breeds))
	for _, v := range table.Fields() {
		switch i := slices.Index(names, content.Normal(v.Key)); {
		case i < 0:
			v.Errorf("there is no creature %q in creatures.toml; %s", v.Key, content.Suggest(v.Key, names))
		case seen[i]:
			v.Errorf("%q is set twice; remove one", v.Key)
		default:
			seen[i] = true
			visit(i, v)
		}
	}
}

// steps is how many times the early and the late growth have been added.
type steps struct{ early, late int }

// stepsTo returns the steps from the first wave or night to a later one, when so many of them are early.
func stepsTo(number, early int) steps {
	return steps{min(number, early) - 1, max(number-early, 0)}
}

func (s steps) sum(early, late fix.Num) fix.Num {
	return early*fix.Num(s.early) + late*fix.Num(s.late)
}

// play returns a night's design, and the waves that have added to it.
func (c *campaign) play(number int) (*design, steps) {
	return &c.designs[(number-1)%len(c.designs)], stepsTo(1+(number-1)/len(c.designs), c.earlyWaves)
}

// crowd returns how many of each breed a night has. Parts of a creature add up over the waves.
func (c *campaign) crowd(number int) (counts []int, total int) {
	d, waves := c.play(number)
	for i, count := range d.counts {
		count += waves.sum(c.early.creatures[i], c.late.creatures[i]).Floor()
		counts, total = append(counts, count), total+count
	}
	return counts, total
}

func (c *campaign) largestCrowd() (most int) {
	for number := 1; number <= c.nights; number++ {
		_, total := c.crowd(number)
		most = max(most, total)
	}
	return most
}

func (t *tables) night(number int) night {
	c := &t.campaign
	d, waves := c.play(number)
	n := night{
		design: d, number: number, heading: fix.Sign(1 - number%2*2),
		pace:   min(d.speed+waves.sum(c.early.speed, c.late.speed), mostPace),
		hunger: fix.One + stepsTo(number, c.earlyWaves*len(c.designs)).sum(c.early.hunger, c.late.hunger),
	}
	n.crowd, _ = c.crowd(number)
	for i, b := range t.breeds {
		n.life = append(n.life, min(b.life+int32(waves.sum(c.early.life[i], c.late.life[i]).Floor()), mostLife))
	}
	n.ticks = crossingTicks(t.field, d.moonSpeed, fix.One+waves.sum(c.early.length, c.late.length))
	return n
}

// numberOf returns the night that a level's name stands for.
func (c *campaign) numberOf(game *content.Game, name string) (int, error) {
	number, err := strconv.Atoi(name)
	if err != nil || number < 1 || number > c.nights {
		return 0, content.Problem{File: game.Folder.Label, Message: fmt.Sprintf("there is no night %q; choose a number from 1 to %d", name, c.nights)}
	}
	return number, nil
}

func (c *campaign) level(game *content.Game, name string) (*content.Room, error) {
	number, err := c.numberOf(game, name)
	if err != nil {
		return nil, err
	}
	d, _ := c.play(number)
	level := game.BlankRoom(strconv.Itoa(number))
	title := "Night " + level.Name
	if d.title != "" {
		title += ": " + d.title
	}
	level.Properties = content.Properties{{Name: "title", Value: title}, {Name: "music", Value: d.music}}
	return level, nil
}
