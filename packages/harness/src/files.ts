export { asTyped, decode, parseYaml, readBytes, readYaml, splitFrontMatter } from "@belay/text/files";
