// Written by scripts/contract.py. Do not edit.

export type Face = "1" | "2" | "3" | "4" | "chicken" | "cactus" | "skull" | "chili";
export type Colour = "green" | "blue" | "red" | "yellow";
export type Spice = "hand" | "reverse" | "sombrero";
export type Kind = "four" | "hand" | "pedro" | "reverse" | "short" | "sombrero" | "three";
export type CardMove = [kind: "flip" | "place" | "tuck", card: number, target: number];
export type Faces = "both" | "numbers" | "pictures";
export type Scoring = "cards" | "points" | "time";
export type Verdict = "right" | "unchecked" | "won" | "wrong";
export type Mistake = "missed_spice" | "not_tucked" | "outside_in" | "pedro_number" | "wrong_cards" | "wrong_order" | "wrong_side";
export type Slip = "missed_spice" | "no_slap" | "not_tucked" | "outside_in" | "pedro_number" | "wrong_cards" | "wrong_order" | "wrong_side";
export type Unrated = "head_start" | "help" | "no_rival" | "ranks_hidden" | "spoilt";
export type Language = "de" | "en" | "es" | "fr";
export type Level = "fierce" | "gentle" | "quick" | "steady";
export type BotLevel = "fierce" | "gentle" | "matched" | "quick" | "steady";
export type PlayerPace = "grown_up" | "kid" | "little_kid";
export type Lesson = "hand" | "idle_hat" | "pedro" | "reverse" | "sombrero" | "spiral" | "tuck";
export type EmoteName = "cheer" | "fire" | "laugh" | "love" | "oops" | "wow";
export type ModeName = "challenge" | "crowd" | "daily" | "drill" | "party" | "sprint" | "trail";
export type Phase = "countdown" | "lobby" | "over" | "race" | "result" | "turning";
export type Paused = "empty" | "host" | "storage";
export type Quality = "fair" | "good" | "offline" | "poor";
export type SeatStatus = "away" | "here" | "left" | "removed" | "stood_in_for";
export type RefusalReason = "already_playing" | "bad_name" | "device_full" | "frozen" | "gap" | "held_back" | "locked" | "malformed" | "need_two_sides" | "needs_teams" | "no_device" | "no_seat" | "not_host" | "not_in_a_crowd" | "not_your_card" | "not_your_seat" | "not_your_turn" | "only_in_a_crowd" | "room_full" | "seat_in_use" | "solo_room" | "standing_in" | "team_full" | "too_big" | "too_early" | "too_fast" | "too_late" | "too_many_moves" | "wrong_phase";
export type ByeReason = "busy" | "crowded" | "flooding" | "knocking" | "locked" | "members_only" | "no_room" | "removed" | "replaced" | "restarting" | "room_fault" | "too_big" | "too_many_guesses";
export type RequestReason = "bad_backup" | "bad_game_file" | "bad_name" | "bad_origin" | "busy" | "card_mistyped" | "club_full" | "daily_ahead" | "daily_locked" | "daily_over" | "link_altered" | "link_cut_short" | "link_impossible" | "link_newer" | "malformed" | "no_card" | "no_claim" | "no_club" | "no_game" | "no_household" | "no_key" | "no_room" | "not_at_a_podium" | "not_club_owner" | "not_own_computer" | "private_game" | "run_too_long" | "stage_closed" | "storage_away" | "storage_full" | "too_big" | "too_fast" | "too_many_cards" | "too_many_clubs" | "too_many_guesses" | "too_many_rooms";
export type Cause = "bad_value" | "damaged" | "frozen" | "held_back" | "illegal_move" | "newer_format" | "not_a_game" | "not_landed" | "not_playing" | "not_your_card" | "out_of_order" | "too_big" | "too_deep" | "too_late" | "too_many_moves" | "truncated" | "wrong_deck" | "wrong_scores" | "wrong_spice" | "wrong_winner";
export type BackupFault = "damaged" | "newer_format" | "not_a_backup" | "too_big" | "truncated";
export type Input = Sit | Rename | Leave | PickTeam | AteSpicy | Turn | Move | Slap | Emote | TakeOver | SetPace | Learn | GoEasy | AddBot | SetBot | Remove | Shuffle | Together | HeadStart | GiveSeat | HandOver | LetIn | Configure | Start | ToLobby | Pause | Resume | MoveOn | Finish | Gather | ConfigureCrowd | NextCard | Redraw;
export type Signal = Probe | AskTime | Confirm | Sight;
export type Notice = Welcome | RoomView | Countdown | Time | Reveal | Closes | Rows | Finished | Emoted | Refused | StorageTrouble | Beat | Bye;

export interface AddBot {
  type: "add_bot";
  n: number;
  level?: BotLevel;
  team?: number | null;
}

export interface AllowHousehold {
  allowed: boolean;
}

export interface AnswerView {
  game: string;
  name: string;
  total_ms: number;
  own_ms: number;
  at: number;
  seen: boolean;
}

export interface AnswersView {
  answers: AnswerView[];
}

export interface AskTime {
  type: "ask_time";
  asked_ms: number;
}

export interface AteSpicy {
  type: "ate_spicy";
  n: number;
  seat: number;
}

export interface BackupOpened {
  profiles: KeyedProfile[];
  new_games: number;
}

export interface Beat {
  type: "beat";
}

export interface BoardView {
  relaxed: boolean;
  players: number;
  standings: StandingView[];
}

export interface Bye {
  type: "bye";
  reason: ByeReason;
}

export interface ChallengeView {
  game: string;
  name: string;
  total_ms: number;
  rules: Ruleset;
  drill: Kind | null;
  day: string | null;
  relaxed: boolean;
  own: boolean;
  own_ms: number | null;
}

export interface ChangeClub {
  club: string;
  name?: string | null;
  ladder_hidden?: boolean | null;
}

export interface ClaimMade {
  number: number;
}

export interface ClaimState {
  state: "expired" | "granted" | "refused" | "waiting";
  profile: ProfileView | null;
}

export interface ClaimView {
  id: string;
  number: number;
  member: MemberView;
}

export interface ClaimsView {
  claims: ClaimView[];
}

export interface Climber {
  name: string;
  avatar: number;
  places: number;
}

export interface Closes {
  type: "closes";
  round: number;
  ms: number;
}

export interface ClubLine {
  id: string;
  name: string;
}

export interface ClubMember {
  number: number;
  name: string;
  avatar: number | null;
  ahead: number;
  behind: number;
}

export interface ClubRun {
  member: number;
  total_ms: number;
  relaxed: boolean;
  game: string | null;
}

export interface ClubSign {
  id: string;
  link: string;
  name: string;
}

export interface ClubTicket {
  code: string;
  token: string;
}

export interface ClubView {
  id: string;
  name: string;
  link: string;
  rules: Ruleset;
  crowd: boolean;
  own: number;
  owner: number;
  members: ClubMember[];
  meetings: MeetingView[];
  daily: ClubRun[];
  ghosts: ClubRun[];
  ladder: Rung[] | null;
  ladder_hidden: boolean;
  past: [number, number][];
}

export interface Coaching {
  start: string;
  moves: number;
  par: number;
  way: CardMove[];
  mistake: Mistake | null;
  reading_ms: number | null;
  moving_ms: number | null;
  slapping_ms: number | null;
}

export interface Configure {
  type: "configure";
  n: number;
  rules?: Ruleset | null;
  teams?: boolean | null;
  limit_s?: number | null;
  auto_head_start?: boolean | null;
  relaxed?: boolean | null;
  locked?: boolean | null;
}

export interface ConfigureCrowd {
  type: "configure_crowd";
  n: number;
  typed_names?: boolean | null;
  ranks_hidden?: boolean | null;
  host_paced?: boolean | null;
  teaching?: boolean | null;
}

export interface Confirm {
  type: "confirm";
  round: number;
  ms: number;
}

export interface Countdown {
  type: "countdown";
  round: number;
  in_ms: number;
  room_ms: number;
}

export interface CrowdView {
  typed_names: boolean;
  ranks_hidden: boolean;
  host_paced: boolean;
  teaching: boolean;
  waits_for_host: boolean;
  roster: Guest[] | null;
  finished: number;
  racing: number;
  right: number | null;
  top: Standing[];
  climber: Climber | null;
  own: OwnStanding[];
  own_report: ReportLine[];
  report: ReportLine[] | null;
}

export interface DailyResult {
  game: string;
  rank: number;
  players: number;
  relaxed: boolean;
  total_ms: number;
  times_ms: (number | null)[];
}

export interface DailyView {
  day: string;
  ends_in_s: number;
  streak: number;
  unfinished: string[];
  spent: boolean;
  result: DailyResult | null;
  boards: BoardView[];
  drawn_name: string | null;
}

export interface Device {
  keys: string[];
  removed?: string[];
}

export interface DeviceProfiles {
  profiles: KeyedProfile[];
  household: "closed" | "none" | "open";
  own_computer: boolean;
  today: string;
}

export interface DeviceView {
  id: number;
  table: boolean;
  quality: Quality;
}

export interface Done {
}

export interface DrawName {
  language?: Language;
}

export interface DrawQr {
  text: string;
}

export interface DrawnName {
  name: string;
}

export interface Emote {
  type: "emote";
  n: number;
  seat: number;
  emote: EmoteName;
}

export interface Emoted {
  type: "emote";
  seat: number;
  emote: EmoteName;
}

export interface EnterClub {
  link: string;
  table?: boolean;
  others?: string[];
}

export interface ErrorAnswer {
  error: RequestReason;
  detail: string;
  cause: Cause | BackupFault | null;
  round: number | null;
}

export interface FeatView {
  side: number;
  seat: number;
  name: "clean" | "company" | "moves" | "on_par" | "quickest" | "right" | "streak";
  figure: number;
}

export interface Finish {
  type: "finish";
  n: number;
}

export interface Finished {
  type: "finished";
  round: number;
  finished: number;
  racing: number;
}

export interface FoundClub {
  code: string;
  token: string;
  name: string;
}

export interface GameView {
  rules: Ruleset;
  round: number;
  number: number;
  cards: number;
  turner: number;
  void: boolean;
  flowing: boolean;
  lesson: Lesson | null;
  limit_ms: number;
  sides: SideView[];
  result: ResultView | null;
  winners: number[] | null;
  replay: string | null;
  run: RunView | null;
  stage: StageView | null;
  feats: FeatView[];
}

export interface Gather {
  type: "gather";
  n: number;
  crowd: boolean;
}

export interface GhostView {
  start: string;
  moves: [number, string][];
  slap_ms: number | null;
  correct: boolean;
}

export interface GiveSeat {
  type: "give_seat";
  n: number;
  seat: number;
  device?: number | null;
}

export interface GoEasy {
  type: "go_easy";
  n: number;
  seat: number;
}

export interface Guest {
  seat: number;
  name: string;
  avatar: number;
  here: boolean;
  taught: boolean;
}

export interface HandOver {
  type: "hand_over";
  n: number;
  device: number;
}

export interface HandView {
  side: number;
  seat: number;
  ms: number;
  verdict: Verdict;
  lost_card: boolean;
  mistake: Mistake | null;
}

export interface HeadStart {
  type: "head_start";
  n: number;
  team: number;
  delay_ms: number;
}

export interface Hello {
  type: "hello";
  token?: string | null;
  table?: boolean;
  next?: number;
}

export interface HouseholdView {
  members: MemberView[];
}

export interface KeyedProfile {
  key: string;
  profile: ProfileView;
}

export interface KindView {
  kind: Kind;
  cards: number;
  accuracy: number | null;
  median_ms: number | null;
}

export interface LatestView {
  game: string;
  unrated: Unrated | null;
  changes: RatingChange[];
}

export interface Learn {
  type: "learn";
  n: number;
  seat: number;
  lessons: string[];
}

export interface Leave {
  type: "leave";
  n: number;
  seat: number;
}

export interface LetIn {
  type: "let_in";
  n: number;
}

export interface MakeBackup {
  keys: string[];
}

export interface MakeClaim {
  member: string;
}

export interface MeetingView {
  game: string | null;
  at: number;
  crowd: boolean;
  players: number[];
  winners: number[];
  unrated: Unrated | null;
}

export interface MemberView {
  id: string;
  name: string;
  avatar: number | null;
  games: number;
}

export interface MergeProfile {
  key: string;
}

export interface Move {
  type: "move";
  n: number;
  seat: number;
  round: number;
  ms: number;
  move: CardMove;
}

export interface MoveOn {
  type: "move_on";
  n: number;
  round: number;
}

export interface NewRoom {
  mode?: ModeName;
  rules?: Ruleset;
  relaxed?: boolean;
  drill?: Kind | null;
  game?: string | null;
  day?: string | null;
  stage?: string | null;
  easier?: boolean;
}

export interface NextCard {
  type: "next_card";
  n: number;
  round: number;
}

export interface OptionsView {
  rules: Ruleset;
  teams: boolean;
  teams_by_need: boolean;
  limit_s: number;
  auto_head_start: boolean;
  relaxed: boolean;
  locked: boolean;
  matched_ms: number | null;
}

export interface OwnStanding {
  gained: number;
  rank: number | null;
  ahead: string | null;
  gap: number | null;
}

export interface PackedRun {
  packed: string;
}

export interface Pause {
  type: "pause";
  n: number;
}

export interface PickTeam {
  type: "pick_team";
  n: number;
  seat: number;
  team: number;
}

export interface PlayedView {
  game: string | null;
  at: number;
  mode: ModeName;
  drill: Kind | null;
  rules: Ruleset;
  day: string | null;
  ranked: boolean;
  won: boolean;
  score: number;
  sides: number;
  total_ms: number | null;
  relaxed: boolean;
  median_ms: number | null;
  own_ghost: boolean;
  helped: boolean;
  stars: number;
  rivals: string[];
}

export interface Probe {
  type: "probe";
}

export interface ProfileDetails {
  name: string;
  avatar: number | null;
  lessons: string[];
  relaxed: boolean;
  bot_level: BotLevel;
  pace: PlayerPace;
}

export interface ProfileView {
  id: string;
  details: ProfileDetails;
  saved: boolean;
  games: number;
  blank: boolean;
  cards: string[];
  answers: number;
  stars: number;
  streak: Streak | null;
  clubs: ClubLine[];
}

export interface ProgressView {
  games: number;
  runs: number;
  wins: number;
  cards: number;
  accuracy: number | null;
  weeks: WeekView[];
  kinds: KindView[];
  drill: Kind | null;
  bests: PlayedView[];
  recent: PlayedView[];
  streak: number;
  longest_streak: number;
}

export interface QrCode {
  size: number;
  path: string;
}

export interface RatingChange {
  side: number;
  name: string;
  change: number;
  rung: Rung;
}

export interface RecoveryCard {
  id: string;
  code: string;
}

export interface RedeemCard {
  code: string;
}

export interface Redraw {
  type: "redraw";
  n: number;
  seat: number;
}

export interface Refused {
  type: "refused";
  n: number | null;
  reason: RefusalReason;
  detail: string;
}

export interface Remove {
  type: "remove";
  n: number;
  seat: number;
}

export interface RemoveMember {
  club: string;
  member: number;
}

export interface Rename {
  type: "rename";
  n: number;
  seat: number;
  name: string;
  avatar?: number | null;
  player?: string | null;
  pace?: PlayerPace | null;
  lessons?: string[] | null;
  usual_ms?: number | null;
  language?: Language;
}

export interface ReplayMove {
  side: number;
  player: number;
  ms: number;
  layout: string;
}

export interface ReplayRound {
  card: string;
  spice: Spice | null;
  angle: number;
  clockwise: boolean;
  sequence: Face[];
  delays_ms: number[];
  moves: ReplayMove[];
  slaps: ReplaySlap[];
  winner: number | null;
  scores: number[];
  coach: Coaching[];
}

export interface ReplaySlap {
  side: number;
  player: number;
  ms: number;
  verdict: Verdict;
}

export interface ReplayView {
  rules: Ruleset;
  names: string[][];
  rounds: ReplayRound[];
  winners: number[];
  total_ms: number | null;
  side: number | null;
  games: number;
  locked: boolean;
  raceable: boolean;
  private: boolean;
}

export interface ReportLine {
  name: string;
  points: number;
  cards: number;
  right: number;
  median_ms: number | null;
  slip: Slip | null;
}

export interface ResultView {
  card: string;
  spice: Spice | null;
  angle: number;
  clockwise: boolean;
  sequence: Face[];
  winner: number | null;
  margin_ms: number | null;
  photo_finish: boolean;
  hands: HandView[];
  coach: Coaching[];
}

export interface Resume {
  type: "resume";
  n: number;
}

export interface Reveal {
  type: "reveal";
  round: number;
  card: string;
  spice: Spice | null;
  angle: number;
  clockwise: boolean;
  elapsed_ms: number;
  missed_ms: number;
  ghost: GhostView | null;
}

export interface RivalView {
  name: string;
  avatar: number;
}

export interface RollView {
  present: number[];
  playing: boolean;
}

export interface RoomFound {
  code: string;
}

export interface RoomMade {
  code: string;
  token: string;
}

export interface RoomView {
  type: "room";
  code: string;
  mode: ModeName;
  phase: Phase;
  paused: Paused | null;
  host: number;
  owner: number;
  heir: number | null;
  knocking: boolean;
  options: OptionsView;
  devices: DeviceView[];
  seats: SeatView[];
  delays_ms: number[];
  ate_spicy: number | null;
  acks: Record<number, number>;
  game: GameView | null;
  crowd: CrowdView | null;
  club: ClubSign | null;
}

export interface Rows {
  type: "rows";
  round: number;
  layouts: string[];
  slaps: (number | null)[];
  acks: Record<number, number>;
}

export interface Ruleset {
  cards: number | null;
  spices: Spice[];
  penalty: boolean;
  images: [number, number];
  faces: Faces;
  pedro: boolean;
  everyone_finishes: boolean;
  scoring: Scoring;
}

export interface RunView {
  times_ms: (number | null)[];
  total_ms: number;
  medals_ms: Record<Level, number> | null;
  drill: Kind | null;
  day: string | null;
  ranked: boolean;
  ghost_game: string | null;
  ghost_name: string | null;
  own_ghost: boolean;
  ghost_times_ms: (number | null)[] | null;
  lead_ms: number | null;
}

export interface Rung {
  member: number;
  points: number;
  games: number;
  provisional: boolean;
  place: number | null;
}

export interface SaveProfile {
  name?: string | null;
  avatar?: number | null;
  lessons?: string[] | null;
  relaxed?: boolean | null;
  bot_level?: BotLevel | null;
  pace?: PlayerPace | null;
}

export interface SeatFound {
  seated: boolean;
}

export interface SeatView {
  id: number;
  name: string;
  avatar: number;
  device: number | null;
  bot: BotLevel | null;
  pace: PlayerPace;
  helped: boolean;
  eased: boolean;
  team: number;
  status: SeatStatus;
  wins: number;
  came_back: "after_bot" | "after_giving" | "left_out" | null;
  unnamed: boolean;
}

export interface ServerView {
  release: string;
  bases: string[];
  lan: boolean;
  tunnel: TunnelView | null;
}

export interface SetBot {
  type: "set_bot";
  n: number;
  seat: number;
  level: BotLevel;
}

export interface SetPace {
  type: "set_pace";
  n: number;
  seat: number;
  pace: PlayerPace;
}

export interface SettleClaim {
  claim: string;
  granted: boolean;
}

export interface Shuffle {
  type: "shuffle";
  n: number;
  teams: number;
}

export interface SideView {
  team: number;
  seats: number[];
  names: string[];
  statuses: SeatStatus[];
  out: boolean;
  helped: boolean;
  holders: number[];
  layout: string;
  score: number;
  delay_ms: number;
  slap_ms: number | null;
}

export interface Sight {
  type: "sight";
  hidden: boolean;
}

export interface Sit {
  type: "sit";
  n: number;
  name: string;
  avatar?: number | null;
  player?: string | null;
  pace?: PlayerPace | null;
  lessons?: string[] | null;
  usual_ms?: number | null;
  language?: Language;
}

export interface Slap {
  type: "slap";
  n: number;
  seat: number;
  round: number;
  ms: number;
}

export interface StageView {
  id: string;
  easier: boolean;
  stars: Stars | null;
}

export interface Standing {
  seat: number;
  rank: number;
  name: string;
  avatar: number;
  points: number;
  gained: number;
}

export interface StandingView {
  rank: number;
  name: string;
  total_ms: number;
  mine: boolean;
  game: string | null;
}

export interface Stars {
  finished: boolean;
  clean: boolean;
  sharp: boolean;
}

export interface Start {
  type: "start";
  n: number;
}

export interface StorageTrouble {
  type: "storage";
  trouble: "away" | "full" | null;
}

export interface Streak {
  day: string;
  days: number;
}

export interface TakeOver {
  type: "take_over";
  n: number;
}

export interface Time {
  type: "time";
  asked_ms: number;
  room_ms: number;
}

export interface ToLobby {
  type: "to_lobby";
  n: number;
}

export interface Together {
  type: "together";
  n: number;
}

export interface TrailStage {
  id: string;
  card: string | null;
  spice: Spice | null;
  rival: RivalView | null;
  stars: number;
  open: boolean;
}

export interface TrailView {
  stages: TrailStage[];
  stars: number;
}

export interface TunnelView {
  state: "down" | "open" | "opening";
  address: string | null;
  renewed: boolean;
}

export interface Turn {
  type: "turn";
  n: number;
  seat: number;
  round: number;
}

export interface WeekView {
  monday: string;
  hands: number;
  median_ms: number;
}

export interface Welcome {
  type: "welcome";
  device: number;
  token: string;
  ack: number;
  release: string;
}

export interface Routes {
  "POST api/rooms": { body: NewRoom; answer: RoomMade };
  "GET api/rooms/{code}": { body: undefined; answer: RoomFound };
  "GET api/rooms/{code}/seat": { body: undefined; answer: SeatFound };
  "GET api/server": { body: undefined; answer: ServerView };
  "POST api/qr": { body: DrawQr; answer: QrCode };
  "GET api/games/{id}": { body: undefined; answer: ReplayView };
  "GET api/games/{id}/file": { body: undefined; answer: Blob };
  "POST api/replays": { body: Blob; answer: ReplayView };
  "GET api/challenges/{id}": { body: undefined; answer: ChallengeView };
  "GET api/challenges/{id}/packed": { body: undefined; answer: PackedRun };
  "GET api/daily": { body: undefined; answer: DailyView };
  "GET api/progress": { body: undefined; answer: ProgressView };
  "GET api/trail": { body: undefined; answer: TrailView };
  "GET api/answers": { body: undefined; answer: AnswersView };
  "POST api/answers/seen": { body: undefined; answer: Done };
  "DELETE api/history": { body: undefined; answer: Done };
  "POST api/device/profiles": { body: Device; answer: DeviceProfiles };
  "PUT api/profile": { body: SaveProfile; answer: ProfileView };
  "POST api/profile/merge": { body: MergeProfile; answer: ProfileView };
  "POST api/card": { body: undefined; answer: RecoveryCard };
  "POST api/card/redeem": { body: RedeemCard; answer: ProfileView };
  "GET api/household": { body: undefined; answer: HouseholdView };
  "PUT api/household": { body: AllowHousehold; answer: Done };
  "POST api/household/claim": { body: MakeClaim; answer: ClaimMade };
  "GET api/household/claim": { body: undefined; answer: ClaimState };
  "GET api/household/claims": { body: undefined; answer: ClaimsView };
  "POST api/household/claims": { body: SettleClaim; answer: Done };
  "DELETE api/household/claim": { body: undefined; answer: Done };
  "POST api/backup": { body: MakeBackup; answer: Blob };
  "POST api/backup/open": { body: Blob; answer: BackupOpened };
  "POST api/name": { body: DrawName; answer: DrawnName };
  "POST api/clubs": { body: FoundClub; answer: ClubLine };
  "PUT api/clubs": { body: ChangeClub; answer: Done };
  "POST api/clubs/enter": { body: EnterClub; answer: ClubTicket };
  "POST api/clubs/remove": { body: RemoveMember; answer: Done };
  "GET api/clubs/{id}": { body: undefined; answer: ClubView };
  "DELETE api/clubs/{id}": { body: undefined; answer: Done };
  "GET api/clubs/{id}/roll": { body: undefined; answer: RollView };
  "GET api/clubs/{id}/latest": { body: undefined; answer: LatestView };
  "DELETE api/clubs/{id}/membership": { body: undefined; answer: Done };
}
