import { asset } from "#assets";
import { Complaint } from "../core/complaint.ts";
import { randomTag } from "../core/tags.ts";
import { titled } from "../loader/template.ts";
import { persistStorage } from "../web/storage.ts";
import { type Directory, diskStore, pickFolder } from "./files/disk-store.ts";
import type { Files, Source } from "./files/files.ts";
import { gathered, mainIn, sourceIn } from "./files/importing.ts";
import { Project } from "./files/project.ts";
import { serverStore } from "./files/server-store.ts";
import { projectOf, type Shelved, shelve, shelvedAs } from "./files/shelf.ts";
import { Studio } from "./studio.ts";
import { Runner } from "./tasks/runner.ts";

/** The files of each template and bundled game, by name. */
export const starters = (): Record<"templates" | "games", Record<string, Record<string, string>>> =>
  JSON.parse(asset("starters.json"));

/** The games that the studio can open, and the one that is open. Its address names that one, so a reload comes back to it. */
export class Library {
  studio: Studio | undefined;
  /** What went wrong with the last thing that was asked, or "". */
  fault = "";
  isOpening = true;
  onChange = (): void => {};
  /** `questwright dev` serves one game, and no other can be opened. */
  readonly token = asset("token");
  private entry: Shelved | undefined;
  /** It starts before there is a game, so that the first is compiled sooner. */
  private readonly compiler = new Runner();

  begin(): Promise<void> {
    this.compiler.started();
    return this.attempt("The game cannot be opened", async () => {
      if (this.token) {
        const { store, main } = await serverStore(this.token);
        await this.show(await new Project(`${store.folder}/${main}`, main, store).open());
      } else if (location.hash) {
        const entry = await shelvedAs(location.hash.slice(1));
        if (entry) await this.show(await projectOf(entry), entry);
      }
    });
  }

  open(entry: Shelved): Promise<void> {
    return this.attempt("The game cannot be opened", async () => this.show(await projectOf(entry), entry));
  }

  startFrom(group: "templates" | "games", name: string): Promise<void> {
    const files: Files = new Map(Object.entries(starters()[group][name] ?? {}));
    const main = files.get("game.yaml") as string;
    if (group === "templates") {
      // Its comments are about the command line, and its transcript would be a test of a game that is about to change.
      const own = main
        .replace(/^# yaml-language-server.*\n\n?/, "")
        .replace(/^# {3}questwright .*\n/gm, "")
        .replace(/save it, and play again:/, "and see it change beside you.");
      files.clear();
      files.set("game.yaml", titled(own, /^title: (.*)/m.exec(main)?.[1] ?? ""));
    }
    return this.attempt("The game cannot be started", () => this.create({ main: "game.yaml", files }));
  }

  import(picked: File[]): Promise<void> {
    const name = picked.length === 1 ? `"${picked[0]?.name}"` : "That";
    return this.attempt(`${name} cannot be opened`, async () => this.create(sourceIn(await gathered(picked))));
  }

  openFolder(): Promise<void> {
    return this.attempt("That folder cannot be opened", async () => {
      const directory = await pickFolder();
      if (directory === undefined) return;
      const main = mainIn(await diskStore(directory).read());
      if (main.includes("/"))
        throw new Complaint(`the game is further in, at "${main}". Choose the folder that holds it`);
      await this.create({ main, files: new Map() }, directory);
    });
  }

  /** Moves the open game to a real folder, which must hold none of its files yet. */
  async saveToFolder(): Promise<undefined> {
    const [{ project }, entry, directory] = [this.studio as Studio, this.entry as Shelved, await pickFolder()];
    if (directory === undefined) return;
    const there = await diskStore(directory)
      .read()
      .catch(({ message }: Error) =>
        Promise.reject(new Complaint(`Choose an empty folder. That one will not do, because ${message}.`)),
      );
    const taken = [...project.files.keys()].find((path) => there.has(path));
    if (taken) throw new Complaint(`That folder already has a ${taken}. Choose an empty one.`);
    const moved = await projectOf({ ...entry, directory }, project.files);
    if (moved.fault) throw new Complaint(`The game stays in this browser, because ${moved.fault}.`);
    await this.show(moved, { ...entry, directory });
  }

  async leave(): Promise<void> {
    await this.studio?.project.sync();
    if (this.studio?.project.isAtRisk && !confirm("Your last edits are not saved anywhere. Leave them?")) return;
    await this.studio?.close();
    this.studio = undefined;
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
    this.onChange();
  }

  private async create({ main, files }: Source, directory?: Directory): Promise<void> {
    const entry: Shelved = {
      id: randomTag() + randomTag(),
      title: directory?.name ?? main,
      main,
      time: Date.now(),
      directory,
    };
    persistStorage();
    await this.show(await projectOf(entry, files), entry);
  }

  private async show(project: Project, entry?: Shelved): Promise<void> {
    await this.studio?.close();
    const remember = (title: string): void => {
      document.title = `${title} · Questwright studio`;
      this.entry = entry && { ...entry, title, time: Date.now() };
      // Storage that fails is reported when the files are saved.
      if (this.entry) shelve(this.entry).catch(() => {});
    };
    remember(entry?.title ?? project.main);
    if (entry) history.replaceState(null, "", `#${entry.id}`);
    this.studio = new Studio(project, this.compiler, ({ title }) => remember(title));
    this.onChange();
  }

  private async attempt(failure: string, action: () => Promise<void>): Promise<void> {
    this.fault = "";
    await action().catch(({ message }: Error) => {
      this.fault = message.endsWith(".") ? message : `${failure}, because ${message}.`;
    });
    this.isOpening = false;
    this.onChange();
  }
}
