// The naming rules. Users' programs depend on every one of them.

/** Lower-cases a leading word or a whole leading acronym: `APIService` → `apiService`, `EC2Fleet` → `ec2Fleet`. */
export function lowerFirst(name: string): string {
  const capitals = /^[A-Z][A-Z0-9]*/.exec(name)?.[0] ?? "";
  const startsNextWord = capitals.length > 1 && /[A-Z]$/.test(capitals) && /^[a-z]/.test(name.slice(capitals.length));
  const length = startsNextWord ? capitals.length - 1 : capitals.length;
  return name.slice(0, length).toLowerCase() + name.slice(length);
}

/** What an interface's builder and args function are named after. `isDeclared` asks about its siblings in the SDK. */
export function shapeStem(interfaceName: string, isDeclared: (name: string) => boolean): string {
  const withArgs = `${interfaceName}Args`;
  return interfaceName.endsWith("Args") || isDeclared(withArgs) ? interfaceName : withArgs;
}

const takenProperties: ReadonlySet<string> = new Set(
  "then $use $defaults $ifSet $merge $update $check $when $options ~builder".split(" "),
);

/** A field's name on its builder. A `then` would make the builder look like a Promise. */
export function propertyName(field: string, isField: (name: string) => boolean): string {
  if (!takenProperties.has(field)) return field;
  let name = `${field}_`;
  while (isField(name)) name += "_";
  return name;
}

/** The import path of a module's functions or input types, below the package or output folder. */
export function importPath(module: string, nested: boolean): string {
  return [module, nested ? "inputs" : ""].filter(Boolean).join("/");
}

/** How the SDK's users write a member's name: `apps.v1.Deployment`. */
export function qualifiedName(module: string, name: string): string {
  return module === "" ? name : `${module.replaceAll("/", ".")}.${name}`;
}

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name);
}

const reservedWords: ReadonlySet<string> = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield`.split(/\s+/),
);

/** Whether a module can export this name, but no variable can have it. */
export function isReserved(name: string): boolean {
  return reservedWords.has(name);
}
