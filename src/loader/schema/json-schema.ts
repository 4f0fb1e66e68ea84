import * as z from "zod";
import { main } from "./game.ts";

/** The game format, for editors. Nothing is required at the top, so that it suits included files too. */
export const jsonSchema = (): object => ({
  ...z.toJSONSchema(main, { target: "draft-7", io: "input", reused: "ref" }),
  title: "A Questwright game",
  required: [],
});
