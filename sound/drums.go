package sound

// A drum is one or two notes struck together, at full volume.
type drum struct {
	letter string
	notes  []note
}

var drumKit = []drum{
	{"k", []note{strike(triangle, 190, 42, 150, 150), strike(noise, 2500, 600, 14, 25)}},
	{"s", []note{strike(noise, 3200, 2200, 170, 95), strike(triangle, 240, 150, 80, 70)}},
	{"h", []note{strike(noise, 11000, 11000, 45, 38)}},
	{"o", []note{strike(noise, 9500, 9000, 220, 36)}},
	{"t", []note{strike(triangle, 200, 105, 200, 120)}},
	{"c", []note{strike(noise, 7500, 5500, 1100, 50)}},
}

// strike is a note that slides between two frequencies as it dies away.
func strike(w wave, fromHertz, toHertz int64, milliseconds, percent int32) note {
	length, gain := milliseconds*Rate/1000, percent*voiceGain/100
	return note{
		timbre: timbre{wave: w, decay: length},
		length: length, slide: length / 2,
		from: pitchOf(fromHertz * 1000), to: pitchOf(toHertz * 1000),
		gain: gain, endGain: gain,
	}
}
