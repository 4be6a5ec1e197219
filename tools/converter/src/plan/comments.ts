import ts from "typescript";
import { valueOf } from "../syntax/expressions";
import type { Comments } from "./plan";

/** The comments in the gap that starts where a token ends. */
function commentsAt(text: string, position: number): ts.CommentRange[] {
  const found = [
    ...(ts.getTrailingCommentRanges(text, position) ?? []),
    ...(ts.getLeadingCommentRanges(text, position) ?? []),
  ];
  return found.filter(({ pos }, index) => found.findIndex((other) => other.pos === pos) === index);
}

/** Gives each comment between a literal's brackets, and outside its values, to one of its members or items. */
export function commentsOf(
  members: ts.NodeArray<ts.ObjectLiteralElementLike | ts.Expression>,
  text: string,
): Comments<ts.TextRange>[] {
  const gapAfter = (index: number): ts.CommentRange[] => {
    const next = members[index + 1]?.pos ?? members.end;
    const end = members[index]?.end ?? next;
    return [...new Set([end, next])].flatMap((position) => commentsAt(text, position));
  };
  const sameLine = (from: number, to: number): boolean => !text.slice(from, to).includes("\n");
  const isBeside = (index: number, comment: ts.CommentRange): boolean => {
    const [member, next] = [members[index], members[index + 1]];
    return (
      member !== undefined && sameLine(member.end, comment.pos) && !(next && sameLine(comment.end, next.getStart()))
    );
  };

  return members.map((member, index) => {
    const value = ts.isPropertyAssignment(member) ? valueOf(member) : undefined;
    const inside = value
      ? [(member as ts.PropertyAssignment).name.end, value.pos].flatMap((at) => commentsAt(text, at))
      : [];
    const above = [...gapAfter(index - 1).filter((comment) => !isBeside(index - 1, comment)), ...inside];
    const after = gapAfter(index);
    const before = text.slice(members[index - 1]?.end ?? member.getStart(), member.getStart());
    return {
      above,
      beside: after.filter((comment) => isBeside(index, comment)),
      below: index === members.length - 1 ? after.filter((comment) => !isBeside(index, comment)) : [],
      spaced: /\n\s*\n/.test(before),
    };
  });
}
