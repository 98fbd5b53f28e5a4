package tooldefs

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"assay/schemas"
)

const maxServerPages = 200

// Server is an MCP server: one at a URL, which speaks streamable HTTP, or a program to start.
type Server struct {
	URL string
	// Token, if set, is sent to URL as a bearer token.
	Token   string
	Command []string
	// Log takes what the program writes to its standard error.
	Log io.Writer
}

// Ask returns a server's tools. It sends the handshake and tools/list, and calls no tool.
func Ask(ctx context.Context, server Server, version string) (schemas.Toolset, error) {
	// The client offers the server nothing, not even a list of folders.
	client := mcp.NewClient(&mcp.Implementation{Name: "assay", Version: version}, &mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{}})
	session, err := client.Connect(ctx, server.transport(ctx), nil)
	if err != nil {
		return schemas.Toolset{}, fmt.Errorf("cannot reach the MCP server: %w", err)
	}
	defer func() { _ = session.Close() }()
	raw, err := listTools(ctx, session)
	if err != nil {
		return schemas.Toolset{}, fmt.Errorf("the MCP server did not list its tools: %w", err)
	}
	c := &collector{set: schemas.Toolset{Name: "server", Source: schemas.Source{Origin: "an MCP server", SHA256: digest(raw)}}}
	if result := session.InitializeResult(); result != nil && result.ServerInfo != nil && result.ServerInfo.Name != "" {
		info := result.ServerInfo
		c.set.Name, c.set.Title = info.Name, info.Title
		c.set.Source.Origin = strings.TrimSpace("the MCP server " + info.Name + " " + info.Version)
	}
	values, _, err := parseJSON(string(raw))
	if err == nil {
		err = c.addDocuments(values)
	}
	if err != nil {
		return schemas.Toolset{}, fmt.Errorf("the MCP server's list: %w", err)
	}
	return c.finish(), nil
}

func listTools(ctx context.Context, session *mcp.ClientSession) ([]byte, error) {
	var tools []*mcp.Tool
	params := &mcp.ListToolsParams{}
	for range maxServerPages {
		page, err := session.ListTools(ctx, params)
		if err != nil {
			return nil, err
		}
		if tools = append(tools, page.Tools...); page.NextCursor == "" {
			return json.Marshal(tools)
		}
		params = &mcp.ListToolsParams{Cursor: page.NextCursor}
	}
	return nil, fmt.Errorf("the list goes on for more than %d pages", maxServerPages)
}

func (s Server) transport(ctx context.Context) mcp.Transport {
	if s.URL == "" {
		command := exec.CommandContext(ctx, s.Command[0], s.Command[1:]...)
		command.Stderr = s.Log
		return &mcp.CommandTransport{Command: command}
	}
	client := &http.Client{Transport: bearer(s.Token), CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if first := earlier[0].URL; next.URL.Host != first.Host || next.URL.Scheme != first.Scheme || len(earlier) > 5 {
			return errors.New("it redirects elsewhere; give that address if you trust it")
		}
		return nil
	}}
	return &mcp.StreamableClientTransport{Endpoint: s.URL, HTTPClient: client, DisableStandaloneSSE: true, MaxRetries: -1}
}

type bearer string

func (token bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	if token != "" {
		request = request.Clone(request.Context())
		request.Header.Set("Authorization", "Bearer "+string(token))
	}
	return http.DefaultTransport.RoundTrip(request)
}
