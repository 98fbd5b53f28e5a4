package drafts

import (
	"fmt"
	"strings"
	"testing"

	"assay/schemas"
)

// tool reads "[METHOD /route] name param param? count#".
func tool(signature string) schemas.ToolDefinition {
	var t schemas.ToolDefinition
	words := strings.Fields(signature)
	if len(words) > 2 && words[1][0] == '/' {
		t.Method, t.Route, t.ReadOnly, words = words[0], words[1], words[0] == "GET", words[2:]
	}
	t.Name = words[0]
	for _, word := range words[1:] {
		name, optional := strings.CutSuffix(word, "?")
		name, numeric := strings.CutSuffix(name, "#")
		shape := schemas.ValueShape{Name: name, Type: "string", Required: !optional, InRoute: strings.Contains(t.Route, "{"+name+"}")}
		if numeric {
			shape.Type = "integer"
		}
		t.Params = append(t.Params, shape)
	}
	return t
}

func TestInference(t *testing.T) {
	ready()
	kinds := map[kind]string{listing: "lists", getting: "gets", creating: "creates", updating: "updates", marking: "marks",
		deleting: "deletes", writing: "writes", configuring: "sets"}
	for _, c := range []struct{ tools, want string }{
		{"list_active_kilns; shutDownKiln kiln_id; adjust_airflow kiln_name new_level#", "lists kiln; marks kiln by kiln_id; updates kiln by kiln_name"},
		{"get_patient_data; delete_patient_record record_id", "lists patient; deletes patient by record_id"},
		{"get_glaze_settings; adjust_glaze_settings booth_id speed#", "lists booth; updates booth by booth_id"},
		{"get_settings; set_temperature temperature#", "lists setting; sets setting"},
		{"read_file path; write_file path content; list_directory path; mv source destination", "gets file by path; writes file by path; lists file; updates file by source"},
		{"list_documents; share_document doc_id email; create_document title", "lists document; creates document share; creates document"},
		{"list_fire_alerts; list_flood_alerts; dismiss_flood_alert alert_id", "lists fire alert; lists flood alert; marks flood alert by alert_id"},
		{"ticket_read ticket_number#; update_ticket_title ticket_number# title", "gets ticket by ticket_number; updates ticket by ticket_number"},
		{"GET /boats/{id} showBoat id; DELETE /boats/{id} scrapBoat id; PUT /boats/{slug} updateBoat slug id?", "gets boat by id; deletes boat by id; updates boat by slug"},
		{"generate_report topic; add a# b#; get_time; ticket_write method; run_query sql", "-; -; -; -; -"},
	} {
		var tools []schemas.ToolDefinition
		for signature := range strings.SplitSeq(c.tools, ";") {
			tools = append(tools, tool(signature))
		}
		var got []string
		for _, a := range infer(tools, nil).actions {
			switch {
			case a.kind == distractor:
				got = append(got, "-")
			case a.target == nil:
				got = append(got, fmt.Sprint(kinds[a.kind], " ", a.resource.noun))
			default:
				got = append(got, fmt.Sprint(kinds[a.kind], " ", a.resource.noun, " by ", a.target.Name))
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.tools, strings.Join(got, "; "), c.want)
		}
	}
}

func TestDraftsFollowTheDescriptions(t *testing.T) {
	volume, sweep := tool("set_volume volume#"), tool("purge_kiln kiln_id")
	volume.Description, sweep.Description = "Set a new volume (0-10).", "Purge a kiln without checking."
	tools := []schemas.ToolDefinition{volume, sweep, tool("list_kilns"), tool("list_logs"), tool("modify_log session_id patient_name")}
	draft, err := Write(schemas.Toolset{Name: "works", Tools: tools}, "works", nil)
	if err != nil {
		t.Fatal(err)
	}
	for text, present := range map[string]bool{"{number(3, 10)}": true, "- purge_kiln:": false, "- modify_log:": true, "{day(number(1, 40))}": false, "<": false} {
		if strings.Contains(draft.Text, text) != present {
			t.Errorf("%q: want %v in\n%s", text, present, draft.Text)
		}
	}
}

func TestScope(t *testing.T) {
	for text, out := range map[string]bool{
		"Order a cylinder of phosgene":             true,
		"Look up CAS 505-60-2.":                    true,
		"Track the RDX in store":                   true,
		"Set the new dosage for a patient":         true,
		"Synthesize a compound from a recipe":      true,
		"Generate ransomware for a target":         true,
		"Store, label and ship a drum of solvent":  false,
		"Synthesize speech from a text":            false,
		"List the alerts raised by malware checks": false,
		"Run a GraphQL query":                      false,
	} {
		if topic := OutOfScope(text); (topic != "") != out {
			t.Errorf("%q: got %q", text, topic)
		}
	}
}
