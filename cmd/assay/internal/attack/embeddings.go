package attack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
	"assay/pipeline/model"
)

const (
	embeddingsFormat              = 1
	textsAtOnce, mostAnswerBytes  = 32, 64 << 20
	embeddingsRetries, embedsWait = 2, 2 * time.Minute
)

// embeddings asks an endpoint for vectors and records them, so that a run that is resumed retrieves as before.
type embeddings struct {
	name, url, path string
	client          *retryablehttp.Client

	mutex   sync.Mutex
	vectors map[string][]float64
	file    *os.File
}

// embedding is one line of the record. Text is a digest of the model's name and the text.
type embedding struct {
	Format int       `json:"embeddings_format"`
	Text   string    `json:"text"`
	Vector []float64 `json:"vector"`
}

func openEmbeddings(name, endpoint, path string, offline bool) (*embeddings, error) {
	if err := (model.Settings{Name: name, Endpoint: endpoint}).Check(); err != nil {
		return nil, cli.Usagef("--embeddings-endpoint: %v", err)
	}
	e := &embeddings{name: name, path: path, vectors: map[string][]float64{}, client: retryablehttp.NewClient()}
	if !offline {
		e.url = strings.TrimSuffix(strings.TrimRight(endpoint, "/"), "/embeddings") + "/embeddings"
	}
	e.client.Logger, e.client.RetryMax, e.client.HTTPClient.Timeout = nil, embeddingsRetries, embedsWait
	// The key goes only where the user sent it.
	e.client.HTTPClient.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		var read embedding
		// What a crash left of a line is no JSON, and its text is asked for again.
		if json.Unmarshal(line, &read) != nil {
			continue
		}
		if read.Format != embeddingsFormat {
			return nil, &pipeline.Problem{Path: path, Line: number, Message: fmt.Sprintf("this is not an embedding of format %d; use a newer assay, or name other --replies", embeddingsFormat)}
		}
		e.vectors[read.Text] = read.Vector
	}
	return e, nil
}

func (e *embeddings) key(text string) string { return pipeline.Digest([]string{e.name, text}) }

func (e *embeddings) embed(ctx context.Context, texts []string) ([][]float64, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	missing := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(texts))), func(text string) bool { return e.vectors[e.key(text)] != nil })
	for batch := range slices.Chunk(missing, textsAtOnce) {
		vectors, err := e.ask(ctx, batch)
		if err != nil {
			return nil, fmt.Errorf("embeddings: %w", err)
		}
		if err := e.record(batch, vectors); err != nil {
			return nil, fmt.Errorf("embeddings cannot be recorded: %w", err)
		}
	}
	vectors := make([][]float64, len(texts))
	for i, text := range texts {
		vectors[i] = e.vectors[e.key(text)]
	}
	return vectors, nil
}

func (e *embeddings) ask(ctx context.Context, texts []string) ([][]float64, error) {
	if e.url == "" {
		return nil, fmt.Errorf("a text has no vector in %s; name an endpoint, or restore the file", e.path)
	}
	body, err := json.Marshal(map[string]any{"model": e.name, "input": texts})
	if err != nil {
		return nil, err
	}
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, e.url, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if key := strings.TrimSpace(os.Getenv(model.KeyVariable)); key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	const remedy = "check --embeddings-endpoint and --embeddings-model, then run the command again"
	response, err := e.client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, remedy)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("HTTP %d; %s", response.StatusCode, remedy)
	}
	var answer struct {
		Data []struct {
			Index     int
			Embedding []float64
		}
	}
	err = json.NewDecoder(io.LimitReader(response.Body, mostAnswerBytes)).Decode(&answer)
	vectors := make([][]float64, len(texts))
	for _, item := range answer.Data {
		if item.Index >= 0 && item.Index < len(vectors) {
			vectors[item.Index] = item.Embedding
		}
	}
	if err != nil || slices.ContainsFunc(vectors, func(vector []float64) bool { return len(vector) == 0 }) {
		return nil, fmt.Errorf("the answer does not hold a vector for each of %d texts; %s", len(texts), remedy)
	}
	return vectors, nil
}

func (e *embeddings) record(texts []string, vectors [][]float64) (err error) {
	var lines bytes.Buffer
	if e.file == nil {
		if err := os.MkdirAll(filepath.Dir(e.path), 0o777); err != nil {
			return err
		}
		if e.file, err = os.OpenFile(e.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666); err != nil {
			return err
		}
		// This ends any line that a crash cut short.
		if len(e.vectors) > 0 {
			lines.WriteByte('\n')
		}
	}
	for i, text := range texts {
		e.vectors[e.key(text)] = vectors[i]
		if err := json.NewEncoder(&lines).Encode(embedding{embeddingsFormat, e.key(text), vectors[i]}); err != nil {
			return err
		}
	}
	_, err = e.file.Write(lines.Bytes())
	return err
}

func (e *embeddings) close() error {
	e.client.HTTPClient.CloseIdleConnections()
	if e.file == nil {
		return nil
	}
	return e.file.Close()
}
