// One script serves the page and its workers, and each sets up only its own part.
import { answerQuestions } from "../web/hint-worker.ts";

if (globalThis.document) import("./page.tsx").then(({ openPage }) => openPage());
else if (self.name === "tasks") import("./tasks/tasks.ts").then(({ performTasks }) => performTasks());
else answerQuestions();
