import type { Finding } from "../assist/wording.ts";
import type { DeadEnd, Report } from "../check/report.ts";
import { Complaint } from "../core/complaint.ts";
import type { Game } from "../engine/game.ts";
import type { GameEvent } from "../engine/turn.ts";
import { Lexicon, lexiconOf } from "../language/lexicon.ts";
import type { Problem } from "../loader/problems.ts";
import { atlasOf } from "../rules/world/atlas.ts";
import type { Origin } from "../rules/world/world.ts";
import { preference } from "../web/storage.ts";
import type { Vocabulary } from "./editor/completion.ts";
import { Editor, type Mark } from "./editor/editor.ts";
import { type Files, plain, type Source, spliced } from "./files/files.ts";
import type { Project } from "./files/project.ts";
import { type Bookmark, Playtest } from "./play/playtest.ts";
import type { Compilation, Definition, Location } from "./source/compiler.ts";
import type { NewExit } from "./source/exits.ts";
import { Runner } from "./tasks/runner.ts";

/** A pause in the author's typing. A file that was saved elsewhere is whole, and need not wait. */
const COMPILE_AFTER_MS = 60;
/** The prover waits for a longer pause, since each edit would stop it. */
const CHECK_AFTER_MS = 300;

/** What is known of the files as they are now. */
export interface Proof {
  traps: DeadEnd[];
  report?: Report;
  failure?: string;
}

/** What a proof has to say of lines in the source, apart from its dead ends. */
export function remarksOn({ traps, report }: Proof): Finding[] {
  return report ? [...(traps.length > 0 ? [] : report.reasons), ...report.faults, ...report.warnings] : [];
}

/** One open game: its files, the editor over them, and all that follows from each edit. */
export class Studio {
  readonly editor: Editor;
  /** The file in the editor. */
  file: string;
  problems: Problem[] = [];
  definitions: Definition[] = [];
  /** The last version that had no problems. */
  playtest: Playtest | undefined;
  proof: Proof = { traps: [] };
  /** The files have changed since they were last compiled. */
  isStale = true;
  /** What the last action had to say. */
  notice = "";
  /** The id that the author is being asked for a new name for. */
  renaming: Definition | undefined;
  onChange = (): void => {};
  private readonly prover = new Runner();
  private revision = 0;
  private compiling = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly project: Project,
    /** It keeps the parsed files between edits. */
    private readonly compiler: Runner,
    private readonly onGame: (game: Game) => void,
  ) {
    this.file = preference("sessionStorage", `file ${project.id}`) ?? project.main;
    this.editor = new Editor({
      vocabulary: () => this.vocabulary(),
      onEdit: (file, edits) => project.change([[file, spliced(project.files.get(file) as string, edits)]]),
      goTo: (location) => this.goTo(location),
      rename: (definition) => this.askToRename(definition),
    });
    project.listener = { onFiles: (isLocal) => this.filesChanged(isLocal), onStatus: () => this.onChange() };
    this.filesChanged(false);
  }

  get game(): Game | undefined {
    return this.playtest?.game;
  }

  get source(): Source {
    return { main: this.project.main, files: this.project.files };
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    this.revision++;
    this.prover.close();
    this.playtest?.close();
    await this.project.close();
  }

  open(file: string): void {
    const { files, main, id } = this.project;
    this.file = files.has(file) ? file : main;
    preference("sessionStorage", `file ${id}`, this.file);
    this.showFile();
    this.markSource();
    this.onChange();
  }

  goTo(location: Location): void {
    this.open(location.file);
    if (this.file === location.file) this.editor.reveal(location);
  }

  /** Does something that may complain, and shows what it or its complaint says. */
  async attempt(action: () => Promise<string | undefined> | string | undefined): Promise<void> {
    try {
      this.notice = (await action()) ?? "";
    } catch (error) {
      this.notice = (error as Error).message;
    }
    this.onChange();
  }

  askToRename(definition: Definition | undefined): void {
    this.renaming = definition;
    this.attempt(() => (definition ? "" : "Put the cursor on an id to rename it."));
  }

  async rename({ id, kind }: Definition, to: string): Promise<void> {
    await this.current();
    const definition = this.definitions.find((each) => each.id === id && each.kind === kind);
    if (!definition) throw new Complaint(`There is no ${kind} "${id}" now.`);
    await this.rewrite(`renaming ${id}`, (source) => this.compiler.run("rename", { source, definition, to }));
  }

  async addExit(exit: NewExit): Promise<void> {
    await this.current();
    await this.rewrite("adding an exit", (source) => this.compiler.run("addExit", { source, exit }));
  }

  /** The game as the files now have it. It complains if they have problems. */
  async current(): Promise<Game> {
    if (this.isStale) await this.compile();
    if (this.problems.length > 0 || !this.game) throw new Complaint("Mend the game's problems first.");
    return this.game;
  }

  /** Goes to the source of a line of output. */
  async trace(output: string, events: GameEvent[] = []): Promise<void> {
    const { game, view } = this.playtest as Playtest;
    const atlas = atlasOf(game.world);
    const originOf = (event: GameEvent): Origin | undefined => {
      if (event.type === "traced") return event.origin;
      return event.type === "examined" ? atlas.things.get(event.item.id)?.origin : undefined;
    };
    const near = [...events.map(originOf), atlas.rooms.get(view.room.id)?.origin].filter((each) => each !== undefined);
    const location = await this.compiler.run("locate", { output, near });
    if (location) this.goTo(location);
  }

  private async rewrite(reason: string, work: (source: Source) => Promise<Files>): Promise<void> {
    const { revision } = this;
    const changes = await work(this.source);
    if (revision !== this.revision) throw new Complaint("The files changed meanwhile. Try again.");
    this.project.change(changes, reason);
  }

  private vocabulary(): Vocabulary {
    const lexicon = this.game ? lexiconOf(this.game) : new Lexicon({ verbs: [], directions: [] });
    return { definitions: this.definitions, verbs: lexicon.ids("verb"), directions: lexicon.ids("direction") };
  }

  private showFile(): void {
    const content = this.project.files.get(this.file) ?? "";
    if (typeof content === "string") this.editor.show(this.file, plain(content));
  }

  private filesChanged(isLocal: boolean): void {
    if (!this.project.files.has(this.file)) this.file = this.project.main;
    this.revision++;
    [this.isStale, this.proof] = [true, { traps: [] }];
    this.prover.stop();
    clearTimeout(this.timer);
    if (isLocal) this.timer = setTimeout(() => this.compile(), COMPILE_AFTER_MS);
    else this.compile();
    // The editor cannot be updated while it is reporting an edit.
    queueMicrotask(() => this.showFile());
    this.onChange();
  }

  /** One compilation waits for another, and is skipped if that was of the same files. */
  private compile(): Promise<void> {
    this.compiling = this.compiling.then(async () => {
      const { revision, source } = this;
      if (!this.isStale) return;
      const failed = ({ message }: Error): Compilation => ({
        problems: [{ file: source.main, line: 1, column: 1, source: "", message }],
      });
      const compilation = await this.compiler.run("compile", source).catch(failed);
      if (revision === this.revision) this.adopt(compilation);
    });
    return this.compiling;
  }

  private adopt({ game, problems, definitions = this.definitions }: Compilation): void {
    Object.assign(this, { problems, definitions, isStale: false });
    if (game) {
      this.play(game);
      this.onGame(game);
      this.timer = setTimeout(() => this.prove(game), CHECK_AFTER_MS);
    }
    this.markSource();
    this.onChange();
  }

  /** The author's place is kept for this tab only. */
  private play(game: Game): void {
    const [old, key] = [this.playtest, `place ${this.project.id}`];
    const bookmark: Bookmark | undefined =
      old?.bookmark() ?? JSON.parse(preference("sessionStorage", key) ?? "null") ?? undefined;
    const playtest = new Playtest(game, bookmark, old);
    old?.close();
    let keeping: ReturnType<typeof setTimeout> | undefined;
    playtest.onTurn = () => {
      clearTimeout(keeping);
      keeping = setTimeout(() => preference("sessionStorage", key, JSON.stringify(playtest.bookmark())));
      this.onChange();
    };
    this.playtest = playtest;
    if (old) playtest.onTurn();
  }

  private prove(game: Game): void {
    const learn = (proof: Proof): void => {
      this.proof = proof;
      this.markSource();
      this.onChange();
    };
    this.prover
      .run("check", game, (trap) => learn({ traps: [...this.proof.traps, trap] }))
      .then(
        (report) => learn({ report, traps: report.traps }),
        ({ message }: Error) => learn({ traps: this.proof.traps, failure: message }),
      );
  }

  private markSource(): void {
    // Lines may have moved, and the editor has been moving the old marks with them.
    if (this.isStale) return;
    const ofTrap = (trap: DeadEnd): Mark => ({
      file: trap.file,
      line: trap.line,
      severity: trap.meant ? "info" : "error",
      message: `Dead end. ${trap.reasons[0]?.message ?? ""}`,
      actions: trap.fightsGranted ? [] : [{ name: "Play it out", apply: () => this.playtest?.playOut(trap) }],
    });
    this.editor.mark([
      ...this.problems.map((problem): Mark => ({ ...problem, severity: "error" })),
      ...this.proof.traps.map(ofTrap),
      ...remarksOn(this.proof).map((finding): Mark => ({ ...finding, severity: "warning" })),
    ]);
  }
}
