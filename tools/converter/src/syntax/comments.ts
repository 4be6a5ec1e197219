import ts from "typescript";
import { valueOf } from "./expressions";

/** The comments around one member or item of a literal. */
export interface Comments {
  /** On the lines above it. */
  readonly above: readonly ts.CommentRange[];
  /** At the end of its last line. */
  readonly beside: readonly ts.CommentRange[];
  /** After the last one, on lines of their own. */
  readonly below: readonly ts.CommentRange[];
  /** An empty line sets it off from the one before. */
  readonly spaced: boolean;
}

export function hasComments({ above, beside, below }: Comments): boolean {
  return above.length + beside.length + below.length > 0;
}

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
): Comments[] {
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
