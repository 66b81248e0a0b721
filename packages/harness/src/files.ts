export { decode, parseYaml, readBytes, readYaml } from "@belay/text/files";
