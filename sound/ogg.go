package sound

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/internal/vorbis"
)

func openOgg(file []byte) (*recording, error) {
	s, err := vorbis.Open(file)
	switch {
	case errors.Is(err, vorbis.ErrNotVorbis):
		return nil, refuseOther(file)
	case errors.Is(err, vorbis.ErrChained):
		return nil, fmt.Errorf("%w; export it again as one", err)
	case err != nil:
		return nil, fmt.Errorf("%w; %s", err, copyAgain)
	}
	mix := newDownmix(s.Channels, vorbisSpeakers[s.Channels])
	r := &recording{rate: s.Rate, channels: s.Channels, length: s.Length}
	r.newDecoder = func() decoder { return &oggDecoder{vorbis: s.NewDecoder(), mix: mix} }
	r.readLoopTags(s.Comments)
	return r, nil
}

type oggDecoder struct {
	vorbis  *vorbis.Decoder
	mix     downmix
	samples []float32
}

func (d *oggDecoder) seek(sample int64) { d.vorbis.SetPosition(sample) }

func (d *oggDecoder) read(out []stereo) error {
	count := len(out) * len(d.mix)
	d.samples = slices.Grow(d.samples[:0], count)[:count]
	count, err := d.vorbis.Read(d.samples)
	clear(d.samples[count:])
	mixDown(out, d.samples, d.mix, full)
	return err
}
