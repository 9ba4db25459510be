"""Every request that a page makes: what it sends, and what it is answered."""

from typing import NamedTuple

from tornaloco.protocol import answers, club_answers, requests


class Route(NamedTuple):
    """`bytes` stands for a file."""

    body: type | None
    answer: type
    max_bytes: int = 4096
    """Of the body."""


ROUTES = {
    "POST api/rooms": Route(requests.NewRoom, answers.RoomMade),
    "GET api/rooms/{code}": Route(None, answers.RoomFound),
    "GET api/rooms/{code}/seat": Route(None, answers.SeatFound),
    "GET api/server": Route(None, answers.ServerView),
    "POST api/qr": Route(requests.DrawQr, answers.QrCode),
    "GET api/games/{id}": Route(None, answers.ReplayView),
    "GET api/games/{id}/file": Route(None, bytes),
    "POST api/replays": Route(bytes, answers.ReplayView, requests.MAX_UPLOAD_BYTES),
    "GET api/challenges/{id}": Route(None, answers.ChallengeView),
    "GET api/challenges/{id}/packed": Route(None, answers.PackedRun),
    "GET api/daily": Route(None, answers.DailyView),
    "GET api/progress": Route(None, answers.ProgressView),
    "GET api/trail": Route(None, answers.TrailView),
    "GET api/answers": Route(None, answers.AnswersView),
    "POST api/answers/seen": Route(None, answers.Done),
    "DELETE api/history": Route(None, answers.Done),
    "POST api/device/profiles": Route(requests.Device, answers.DeviceProfiles),
    "PUT api/profile": Route(requests.SaveProfile, answers.ProfileView),
    "POST api/profile/merge": Route(requests.MergeProfile, answers.ProfileView),
    "POST api/card": Route(None, answers.RecoveryCard),
    "POST api/card/redeem": Route(requests.RedeemCard, answers.ProfileView),
    "GET api/household": Route(None, answers.HouseholdView),
    "PUT api/household": Route(requests.AllowHousehold, answers.Done),
    "POST api/household/claim": Route(requests.MakeClaim, answers.ClaimMade),
    "GET api/household/claim": Route(None, answers.ClaimState),
    "GET api/household/claims": Route(None, answers.ClaimsView),
    "POST api/household/claims": Route(requests.SettleClaim, answers.Done),
    "DELETE api/household/claim": Route(None, answers.Done),
    "POST api/backup": Route(requests.MakeBackup, bytes),
    "POST api/backup/open": Route(bytes, answers.BackupOpened, requests.MAX_BACKUP_BYTES),
    "POST api/name": Route(requests.DrawName, answers.DrawnName),
    "POST api/clubs": Route(requests.FoundClub, club_answers.ClubLine),
    "PUT api/clubs": Route(requests.ChangeClub, answers.Done),
    "POST api/clubs/enter": Route(requests.EnterClub, club_answers.ClubTicket),
    "POST api/clubs/remove": Route(requests.RemoveMember, answers.Done),
    "GET api/clubs/{id}": Route(None, club_answers.ClubView),
    "DELETE api/clubs/{id}": Route(None, answers.Done),
    "GET api/clubs/{id}/roll": Route(None, club_answers.RollView),
    "GET api/clubs/{id}/latest": Route(None, club_answers.LatestView),
    "DELETE api/clubs/{id}/membership": Route(None, answers.Done),
}
