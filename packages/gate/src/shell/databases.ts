import { nameSet } from "../policy/names.ts";
import type { SimpleCommand } from "./commands.ts";

const CLIENTS = nameSet("psql mysql mariadb sqlite3 duckdb sqlcmd cqlsh clickhouse-client cockroach mongo mongosh");
const ERASING_STATEMENT =
  /(\b|^-[a-z])(drop\s+(table|database|schema|keyspace)\b|truncate\s|delete\s+from\b)|\.(drop|dropDatabase|deleteMany)\(/i;

/** The tools whose arguments can tell them to empty a database, and those arguments. */
const TOOLS: ReadonlyMap<string, RegExp> = new Map(
  Object.entries({
    dropdb: /^/,
    mysqladmin: / drop /,
    "redis-cli": / flush(all|db) /i,
    rails: / db:(drop|reset|purge|truncate_all|migrate:reset)[ :]/,
    rake: / db:(drop|reset|purge|truncate_all|migrate:reset)[ :]/,
    "manage.py": /^ (flush|reset_db) /,
    "django-admin": /^ (flush|reset_db) /,
    artisan: / (migrate:(fresh|refresh|reset)|db:wipe) /,
    mix: / ecto\.(drop|reset) /,
    prisma: / (migrate reset|--force-reset) /,
    supabase: / db reset /,
    dotnet: / database drop /,
  }),
);

export function isDatabaseProgram(program: string): boolean {
  return CLIENTS.has(program) || TOOLS.has(program);
}

/** Whether a command drops or empties a database, or a table of one. */
export function erasesData({ program, args, input = [] }: SimpleCommand): boolean {
  if (!CLIENTS.has(program)) return TOOLS.get(program)?.test(` ${args.join(" ")} `) ?? false;
  return !args.includes(":memory:") && [...args, ...input].some((text) => ERASING_STATEMENT.test(text));
}
