// A field that holds its object or list as JSON text.
import type { OpOf } from "../record/op";
import { errorAt, memberPlace, textPlace, type Place } from "../schema/place";
import { isNothing } from "../values/kinds";
import { isKeyed, share, TextDraft, type Draft } from "./draft";
import { jsonTree, toDraft } from "./json";
import type { Round } from "./round";

export function isText(draft: Draft): draft is string | TextDraft {
  return typeof draft === "string" || draft instanceof TextDraft;
}

export function isObjectText(draft: Draft): boolean {
  if (draft instanceof TextDraft) return isKeyed(draft.content) || draft.place.type.kind === "object";
  return typeof draft === "string" && jsonTree(draft)?.type === "object";
}

/** Text stays text, and is parsed once however many edits follow. An object stays an object. */
export function within(draft: Draft, { type, asText, op }: OpOf<"within">, field: Place, round: Round): Draft {
  if (!isText(draft) && !(asText && isNothing(draft))) return round.apply(draft, op, memberPlace(field, type));

  const place = textPlace(field, type);
  const text = typeof draft === "string" ? parse(draft, place) : (draft as TextDraft | undefined | null);
  const content = round.apply(text?.content, op, place);
  if (content === undefined) return text ? undefined : draft;
  return text && content === text.content ? text : new TextDraft(content, place, text?.original);
}

function parse(text: string, place: Place): TextDraft {
  const tree = jsonTree(text);
  const isList = place.type.kind === "list";
  if (tree?.type !== (isList ? "array" : "object")) {
    throw errorAt(
      place,
      `holds a string that is not a JSON ${isList ? "list" : "object"}, so it can't be edited as one.`,
    );
  }
  const content = share(toDraft(tree, text, place));
  return new TextDraft(content, place, { text, content });
}
