// Written by scripts/contract.py. Do not edit.
/** @import {ByeReason, Colour, EmoteName, Face, Faces, Level, PlayerPace, Ruleset, Spice} from "./protocol.js" */
/** @type {[Face, Face][]} */
export const RAPIDO = [["1","chicken"],["2","cactus"],["3","skull"],["4","chili"]];
/** @type {Record<Face, Colour>} */
export const COLOUR_OF = {"1":"green","chicken":"yellow","2":"blue","cactus":"green","3":"red","skull":"blue","4":"yellow","chili":"red"};
/** @type {Spice[]} */
export const SPICES = ["hand","sombrero","reverse"];
/** @type {Record<Spice, number>} */
export const LANDING_MS = {"hand":300,"sombrero":0,"reverse":0};
/** @type {Ruleset} */
export const PRINTED = {"cards":null,"spices":[],"penalty":true,"images":[1,4],"faces":"both","pedro":true,"everyone_finishes":false,"scoring":"cards"};
/** @type {Record<string, Ruleset>} */
export const PRESETS = {"printed":{"cards":null,"spices":[],"penalty":true,"images":[1,4],"faces":"both","pedro":true,"everyone_finishes":false,"scoring":"cards"},"spicy":{"cards":null,"spices":["hand","sombrero","reverse"],"penalty":true,"images":[1,4],"faces":"both","pedro":true,"everyone_finishes":false,"scoring":"cards"},"quick":{"cards":6,"spices":[],"penalty":true,"images":[1,4],"faces":"both","pedro":true,"everyone_finishes":false,"scoring":"cards"},"little_ones":{"cards":8,"spices":[],"penalty":false,"images":[1,2],"faces":"both","pedro":false,"everyone_finishes":true,"scoring":"cards"}};
/** @type {Ruleset} */
export const FIRST_GAME = {"cards":5,"spices":[],"penalty":false,"images":[1,2],"faces":"both","pedro":false,"everyone_finishes":true,"scoring":"cards"};
/** @type {Faces[]} */
export const FACE_CHOICES = ["both","numbers","pictures"];
export const RUN_CARDS = 10;
export const MIN_CARDS = 3;
export const MAX_CARDS = 36;
export const MAX_IMAGES = 4;
export const MIN_SIDES = 2;
export const MAX_SIDES = 6;
export const MAX_TEAM_SIZE = 4;
export const MAX_SEATS_PER_DEVICE = 4;
export const MAX_NAME_CHARS = 40;
export const MAX_UPLOAD_BYTES = 2097152;
export const MAX_PACKED_CHARS = 1000;
export const MAX_DELAY_MS = 60000;
export const MIN_LIMIT_S = 10;
export const MAX_LIMIT_S = 300;
export const FREE_AVATARS = 12;
/** @type {number[]} */
export const AVATAR_STARS = [0,0,0,0,0,0,0,0,0,0,0,0,6,14,22,32,42,54];
export const MAX_PROFILES = 12;
export const MAX_LESSONS = 32;
export const MAX_BACKUP_BYTES = 8388608;
/** @type {Level[]} */
export const BOT_LEVELS = ["gentle","steady","quick","fierce"];
export const MIN_USUAL_MS = 1000;
export const MAX_USUAL_MS = 45000;
/** @type {PlayerPace[]} */
export const PACES = ["little_kid","kid","grown_up"];
/** @type {EmoteName[]} */
export const EMOTES = ["cheer","laugh","wow","oops","fire","love"];
/** @type {ByeReason[]} */
export const PASSING_BYES = ["restarting","room_fault","flooding","busy","knocking"];
