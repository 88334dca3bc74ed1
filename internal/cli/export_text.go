package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/texts"
)

type exportTextCommand struct {
	gameFlags
	Language string `required:"" placeholder:"CODE" help:"The language, such as de, ja or pt-BR."`
}

func (c *exportTextCommand) Run(in *invocation) error {
	code, err := content.LanguageCode(c.Language)
	if err != nil {
		return fmt.Errorf("--language: %w", err)
	}
	s, err := in.locateOnDisk(c.gameFlags)
	if err != nil {
		return err
	}
	if s.bareMap != "" {
		return errors.New("a map on its own has no folder for languages; put it in a game, with a game.toml")
	}
	game, err := s.open()
	if err != nil {
		return err
	}
	all, err := texts.Of(game)
	if err != nil {
		return err
	}
	language, problems := game.Language(code)
	if err := problems.Errors().Err(); err != nil {
		return err
	}
	path := filepath.Join(s.dir, content.Languages.Folder, c.Language+".toml")
	if language.File != nil {
		path = filepath.Join(s.dir, content.Languages.Folder, filepath.Base(language.File.Path))
	}
	updated, err := texts.Updated(game, all, language)
	if err != nil {
		return err
	}
	_, stop := in.interruptible()
	defer stop()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := files.WriteAtomic(path, updated); err != nil {
		return err
	}
	unused := len(texts.Unused(game, all, language))
	fmt.Fprintf(in.stdout, "wrote %s: %s to translate%s\n", path, count(len(texts.Missing(game, all, language)), "text"),
		when(unused > 0, fmt.Sprintf("; %d that the game no longer has are kept, and check lists them", unused)))
	return nil
}
